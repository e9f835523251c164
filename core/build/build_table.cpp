#include "build/build_table.h"

#include "build/assembly.h"
#include "build/checkpoint.h"
#include "retrograde/retrograde.h"
#include "retrograde/sizing.h"

namespace leapslide {
namespace {

TableInfo build(const Space& space, const Space* condenser, const std::filesystem::path& database,
                Writer& writer, Budget& budget, const ResumeNotice& on_resume) {
  const Sizing sizing(space, budget.threads());
  const Reservation overhead(budget, sizing.overhead(budget.memory()));
  if (!sizing.uses_disk(budget.memory())) {
    return writer.add(
        condenser != nullptr ? generate(space, budget) : find_distances(space, budget),
        budget.threads());
  }

  Table table = empty_table(space);
  Journal journal = open_journal(space, database, budget);
  std::unique_ptr<ReachedSet> reached = restore_reached_set(space, journal, table.census, budget);
  if (!table.census.by_distance.empty()) on_resume(table.census.by_distance.size());
  finish_search(space, std::move(reached), table, budget);
  if (table.sparse) return writer.add(table, budget.threads());

  Assembly assembly(table, condenser, journal, budget);
  return add_assembled(writer, table, condenser, [&] { return assembly.next_runs(); });
}

}  // namespace

TableInfo build_table(const Space& space, const std::filesystem::path& database, Writer& writer,
                      Budget& budget, const ResumeNotice& on_resume) {
  return build(space, condenser_of(space), database, writer, budget, on_resume);
}

TableInfo build_distances(const Space& space, const std::filesystem::path& database, Writer& writer,
                          Budget& budget) {
  return build(space, /*condenser=*/nullptr, database, writer, budget, [](Distance /*layer*/) {});
}

}  // namespace leapslide
