#include "solver/engine.h"

#include <utility>

namespace leapslide {
std::unique_ptr<TableReader> Solver::Engine::make_reader(std::string_view name,
                                                         std::uint64_t memory) {
  const TableInfo info = database_->info(name);
  if (info.sparse || info.unpacked_bytes() > memory / 3) return database_->reader(name, memory / 8);
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const Table>& table = shared_by_readers_[info.spec.name];
  if (!table) table = std::make_shared<const Table>(database_->load_as_needed(name));
  return database_->reader(table);
}

std::unique_ptr<Solver::Engine::Readers> Solver::Engine::borrow_readers() {
  const std::lock_guard lock(mutex_);
  if (idle_readers_.empty()) return std::make_unique<Readers>();
  std::unique_ptr<Readers> readers = std::move(idle_readers_.back());
  idle_readers_.pop_back();
  return readers;
}

void Solver::Engine::return_readers(std::unique_ptr<Readers> readers) {
  const std::lock_guard lock(mutex_);
  idle_readers_.push_back(std::move(readers));
}

std::shared_ptr<const Table> Solver::Engine::recall(std::string_view name) {
  const std::lock_guard lock(mutex_);
  const auto found = std::find_if(tables_.begin(), tables_.end(),
                                  [&](const auto& table) { return table->spec.name == name; });
  if (found == tables_.end()) return nullptr;
  tables_.splice(tables_.begin(), tables_, found);
  return tables_.front();
}

void Solver::Engine::remember(std::shared_ptr<const Table> table) {
  const std::lock_guard lock(mutex_);
  tables_.push_front(std::move(table));
}

void Solver::Engine::forget_down_to(std::uint64_t bytes) {
  constexpr std::uint64_t kOverhead = 64 << 10;  // so that tiny tables cannot pile up unbounded
  const std::lock_guard lock(mutex_);
  std::uint64_t kept = 0;
  tables_.remove_if([&](const std::shared_ptr<const Table>& table) {
    return table.use_count() == 1 && (kept += table->bytes() + kOverhead) > bytes;
  });
}

}  // namespace leapslide
