// What a Solver keeps between jobs.
#pragma once

#include <list>
#include <map>
#include <mutex>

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

  // Of a stored table, for a job that may use `memory`. Jobs share the blocks that they have
  // unpacked if the whole table would fit, and else each has a cache of its own.
  std::unique_ptr<TableReader> make_reader(std::string_view name, std::uint64_t memory);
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
  std::map<std::string, std::shared_ptr<const Table>> shared_by_readers_;
};

}  // namespace leapslide
