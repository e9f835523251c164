#include "analysis/exact_table.h"

#include "base/message.h"
#include "solver/engine.h"
#include "solver/families.h"

namespace leapslide {

std::string exact_table_of(const Puzzle& puzzle) {
  if (std::optional<std::string> name = abstractions_of(puzzle).exact_table()) return *name;
  throw LimitError(say("this puzzle has too many positions for an exact table"));
}

std::optional<ExactEntry> own_entry(const Puzzle& puzzle, TableSource& tables) {
  std::optional<ExactEntry> entry = abstractions_of(puzzle).find_exact(tables);
  if (entry && entry->ranker->range().begin == entry->ranker->range().end) entry.reset();
  return entry;
}

void with_exact_table(const Solver& solver, const Puzzle& puzzle, Budget& budget,
                      const std::function<void(const Space&, TableReader&, const Ranker&)>& use) {
  JobTables tables(solver.engine().cache, budget);
  std::optional<ExactEntry> entry = own_entry(puzzle, tables);
  if (!entry) {
    tables.load(exact_table_of(puzzle));
    entry = abstractions_of(puzzle).find_exact(tables);
  }
  if (!entry) throw std::logic_error("a puzzle is not in its own exact table");
  use(*space_of(tables.name_of(*entry->table)), *entry->table, *entry->ranker);
}

}  // namespace leapslide
