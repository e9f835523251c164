// What a Solver keeps between jobs, and one job's view of it.
#pragma once

#include <list>
#include <map>
#include <mutex>

#include "base/budget.h"
#include "puzzle/table_source.h"
#include "solver/demand.h"
#include "store/database.h"

namespace leapslide {

// Safe to share between threads.
class Solver::Engine {
 public:
  // Readers with their caches, by table. One job's at a time.
  using Readers = std::map<std::string, std::unique_ptr<TableReader>, std::less<>>;

  explicit Engine(std::unique_ptr<Database> database) : database_(std::move(database)) {}

  const Database* database() const { return database_.get(); }

  std::unique_ptr<Readers> borrow_readers();
  void return_readers(std::unique_ptr<Readers> readers);

  // Whole tables that jobs have unpacked or generated; the least recently used go first.
  std::shared_ptr<const Table> recall(std::string_view name);
  void remember(std::shared_ptr<const Table> table);
  // Drops tables that no job is using until those left take at most `bytes`.
  void forget_down_to(std::uint64_t bytes);
  // Held while a stored table is unpacked, so that jobs that want it at once share one copy.
  std::mutex& unpacking() { return unpacking_; }

  Demand& demand() { return demand_; }

 private:
  std::unique_ptr<Database> database_;
  Demand demand_;
  std::mutex mutex_, unpacking_;
  std::vector<std::unique_ptr<Readers>> idle_readers_;
  std::list<std::shared_ptr<const Table>> tables_;
};

// The tables of one job. Those that it loads count against its budget.
class JobTables final : public TableSource {
 public:
  JobTables(Solver::Engine& engine, Budget& budget);
  ~JobTables() override;

  TableReader* open(std::string_view name) override;
  std::vector<std::string> stored(std::string_view prefix) override;
  std::shared_ptr<const Table> load(std::string_view name) override;
  std::shared_ptr<const Table> load_as_needed(std::string_view name) override {
    return hold(name, /*whole=*/false);
  }
  bool has(std::string_view name) override;
  bool in_memory(std::string_view name) override { return engine_.recall(name) != nullptr; }
  std::uint64_t memory_left() const override { return budget_.memory_left(); }

  // From now on `open` also finds this table, loading it first. Returns its reader.
  TableReader& open_loaded(std::string_view name);
  // The first few tables that `open` has failed to find.
  const std::vector<std::string>& missed() const { return missed_; }
  // Whether this table is in memory though not stored, generating it if earlier searches have paid
  // for that.
  bool afford(const std::string& name);
  // Counts a search's nodes towards these tables, in equal shares.
  void pay_towards(std::span<const std::string> names, std::uint64_t nodes);

  // Counts them in full towards each table that was missed, as any one would have spared them.
  void pay_towards_missed(std::uint64_t nodes, std::string_view except = {});

  // The name of a table that `open` has returned.
  std::string name_of(const TableReader& reader) const;

  // Whether any table that this job loaded, or stood ready to load, is in the database.
  bool used_database() const { return used_database_; }

 private:
  bool is_stored(std::string_view name) const;
  std::shared_ptr<const Table> hold(std::string_view name, bool whole);
  Table fetch(std::string_view name, bool whole);

  Solver::Engine& engine_;
  Budget& budget_;
  std::unique_ptr<Solver::Engine::Readers> readers_;
  std::vector<std::shared_ptr<const Table>> loaded_;
  Solver::Engine::Readers loaded_readers_;
  std::vector<std::string> missed_;
  Reservation held_;
  bool used_database_ = false;
};

}  // namespace leapslide
