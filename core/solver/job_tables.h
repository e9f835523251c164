// One job's view of the tables that a Solver has, or can make.
#pragma once

#include "puzzle/index_budget.h"
#include "puzzle/table_source.h"
#include "solver/engine.h"

namespace leapslide {

// The tables of one job. Those that it loads count against its budget, as do the indexes that its
// thread uses meanwhile.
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
  const Budget& budget() const override { return budget_; }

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
  IndexBudget indexes_{budget_};
  std::unique_ptr<Solver::Engine::Readers> readers_;
  std::vector<std::shared_ptr<const Table>> loaded_;
  Solver::Engine::Readers loaded_readers_;
  std::vector<std::string> missed_;
  Reservation held_;
  bool used_database_ = false;
};

}  // namespace leapslide
