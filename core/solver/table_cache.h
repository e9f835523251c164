// The tables that a Solver keeps between jobs, and one job's view of them.
#pragma once

#include <boost/container/small_vector.hpp>

#include <map>
#include <mutex>

#include "puzzle/index_budget.h"
#include "puzzle/table_source.h"
#include "puzzle/table_store.h"

namespace leapslide {

// Of a job's memory, the share that tables which it does not use may go on holding: 1 in so many.
inline constexpr unsigned kIdleShare = 16;

// Safe to share between threads. The least recently used go first.
class TableCache {
 public:
  explicit TableCache(std::unique_ptr<TableStore> store) : store_(std::move(store)) {}

 private:
  friend class JobTables;
  struct Entry {
    std::shared_ptr<const Table> table;  // null if its readers each keep their own blocks
    std::vector<std::unique_ptr<TableReader>> idle_readers;
    std::uint64_t reader_bytes = 0, last_use = 0;
    unsigned users = 0;
    bool stored = false;  // known once it has had a reader
  };
  using Entries = std::map<std::string, Entry, std::less<>>;

  // Drops what no job is using until the rest takes at most `bytes`.
  void shrink_to(std::uint64_t bytes);

  std::unique_ptr<TableStore> store_;  // may be null
  Entries entries_;
  std::uint64_t uses_ = 0;
  std::mutex mutex_;
  std::mutex unpacking_;  // so that jobs that want one stored table at once share one copy
};

// The tables that it loads count against the job's budget, as do the indexes that its thread uses
// meanwhile.
class JobTables final : public TableSource {
 public:
  JobTables(TableCache& cache, Budget& budget) : cache_(cache), budget_(budget), held_(budget) {}
  ~JobTables() override;

  std::vector<std::string> stored(std::string_view prefix) const override;
  bool is_stored(std::string_view name) const override;
  bool in_memory(std::string_view name) const override;
  TableReader* reader(std::string_view name) override;
  std::shared_ptr<const Table> load(std::string_view name) override;
  std::shared_ptr<const Table> load_as_needed(std::string_view name) override;
  const Budget& budget() const override { return budget_; }

  // Of a reader that this job has been given.
  const std::string& name_of(const TableReader& reader) const;
  bool is_generated(const TableReader& reader) const;
  // Of the tables that this job has read.
  std::vector<std::string> names() const;
  // What generating tables has cost this job, in nodes.
  std::uint64_t generation_cost() const { return generation_cost_; }

 private:
  // Keeps an entry in the cache.
  struct Lease {
    TableCache::Entries::iterator entry;
    std::unique_ptr<TableReader> reader;
    std::shared_ptr<const Table> table;  // once it counts against the budget
  };

  TableReader* reuse_reader(std::string_view name);
  Lease& lease(std::string_view name, bool with_reader);
  const Lease& lease_of(const TableReader& reader) const;
  std::shared_ptr<const Table> cached(std::string_view name) const;
  std::shared_ptr<const Table> hold(std::string_view name, bool whole);
  Table fetch(std::string_view name, bool whole);
  std::unique_ptr<TableReader> open_stored(Lease& lease);

  TableCache& cache_;
  Budget& budget_;
  IndexBudget indexes_{budget_};
  boost::container::small_vector<Lease, 1> leases_;
  Reservation held_;
  std::uint64_t generation_cost_ = 0;
};

}  // namespace leapslide
