#include "solver/job_tables.h"

#include <utility>

#include "retrograde/retrograde.h"
#include "solver/families.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kReaderMemory = 256 << 20;  // where no limit is given
// The share of a job's memory that other jobs' tables may go on holding.
constexpr unsigned kIdleShare = 16;
constexpr std::size_t kMostMissed = 2;  // a puzzle asks for the likeliest tables first

}  // namespace

JobTables::JobTables(Solver::Engine& engine, Budget& budget)
    : engine_(engine), budget_(budget), readers_(engine.borrow_readers()), held_(budget) {}

JobTables::~JobTables() { engine_.return_readers(std::move(readers_)); }

bool JobTables::is_stored(std::string_view name) const {
  return engine_.database() != nullptr && engine_.database()->has(name);
}

TableReader* JobTables::open(std::string_view name) {
  for (const Solver::Engine::Readers* readers : {readers_.get(), &loaded_readers_}) {
    if (const auto found = readers->find(name); found != readers->end()) return found->second.get();
  }
  if (!is_stored(name)) {
    if (missed_.size() < kMostMissed && std::ranges::count(missed_, name) == 0)
      missed_.emplace_back(name);
    return nullptr;
  }

  return readers_->emplace(name, engine_.make_reader(name, budget_.memory_or(kReaderMemory)))
      .first->second.get();
}

TableReader& JobTables::open_loaded(std::string_view name) {
  return *loaded_readers_.emplace(name, read_in_memory(*load(name))).first->second;
}

bool JobTables::afford(const std::string& name) try {
  if (is_stored(name)) return false;
  if (!in_memory(name) && !engine_.demand().claim(name, budget_.memory() / kIdleShare, budget_))
    return false;
  load(name);
  return true;
} catch (const LimitError&) {
  return false;  // the search may need less
}

void JobTables::pay_towards(std::span<const std::string> names, std::uint64_t nodes) {
  for (const std::string& name : names) engine_.demand().add(name, nodes / names.size());
}

void JobTables::pay_towards_missed(std::uint64_t nodes, std::string_view except) {
  for (const std::string& name : missed_) {
    if (name != except) engine_.demand().add(name, nodes);
  }
}

std::string JobTables::name_of(const TableReader& reader) const {
  for (const auto* readers : {&std::as_const(*readers_), &loaded_readers_}) {
    for (const auto& [name, opened] : *readers) {
      if (opened.get() == &reader) return name;
    }
  }
  throw std::logic_error("a reader that this job did not open");
}

std::vector<std::string> JobTables::stored(std::string_view prefix) {
  if (engine_.database() == nullptr) return {};
  return engine_.database()->names(prefix);
}

bool JobTables::has(std::string_view name) {
  const bool stored = is_stored(name);
  used_database_ |= stored;
  return stored || in_memory(name);
}

std::shared_ptr<const Table> JobTables::load(std::string_view name) {
  std::shared_ptr<const Table> table = hold(name, /*whole=*/true);
  // An earlier load may have wanted less.
  if (table->unpacker) table->unpacker->need_all(budget_);
  return table;
}

std::shared_ptr<const Table> JobTables::hold(std::string_view name, bool whole) {
  for (const std::shared_ptr<const Table>& table : loaded_) {
    if (table->spec.name == name) return table;
  }
  std::shared_ptr<const Table> table = engine_.recall(name);
  std::unique_lock turn(engine_.unpacking(), std::defer_lock);
  if (!table && is_stored(name)) {
    turn.lock();
    table = engine_.recall(name);
  }
  if (!table) {
    engine_.forget_down_to(budget_.memory() / kIdleShare);
    table = std::make_shared<const Table>(fetch(name, whole));
    engine_.remember(table);
  }
  held_.grow(table->bytes());
  used_database_ |= is_stored(name);
  return loaded_.emplace_back(std::move(table));
}

Table JobTables::fetch(std::string_view name, bool whole) {
  if (!is_stored(name)) {
    const std::unique_ptr<Space> space = space_of(name);
    pay_towards_missed(space->cost(), name);
    return generate(*space, budget_);
  }
  const Database& database = *engine_.database();
  const Reservation unpacked(budget_, database.info(name).unpacked_bytes());
  return whole || database.info(name).sparse ? database.load(name, budget_.threads(), budget_)
                                             : database.load_as_needed(name);
}

}  // namespace leapslide
