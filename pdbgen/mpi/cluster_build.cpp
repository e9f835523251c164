#include "pdbgen/mpi/cluster_build.h"

#include "build/assembly.h"
#include "build/checkpoint.h"
#include "pdbgen/mpi/shared_reached_set.h"
#include "retrograde/retrograde.h"
#include "retrograde/sizing.h"
#include "store/bytes.h"

namespace leapslide::pdbgen {
namespace {

// One process's part in the BFS. Making it runs the search to its end.
struct SharedSearch {
  SharedSearch(Cluster& cluster, const Space& space, const std::filesystem::path& database,
               Budget& budget, const ResumeNotice& on_resume)
      : overhead(budget, Sizing(space, budget.threads(), cluster.size()).overhead(budget.memory())),
        table(empty_table(space)),
        journal(open_journal(space, database, budget, cluster.share())) {
    journal.keep(Cluster::least(journal.layers()));  // the layers that every process finished
    std::unique_ptr<ReachedSet> reached = make_shared_reached_set(
        restore_reached_set(space, journal, table.census, budget, cluster.share()), cluster,
        budget);
    if (!table.census.by_distance.empty()) on_resume(table.census.by_distance.size());
    finish_search(space, std::move(reached), table, budget);
  }

  Reservation overhead;
  Table table;
  Journal journal;
};

// The leader gets the next runs of all the processes, ascending, and the others nothing.
Runs gather_runs(Cluster& cluster, Assembly& assembly) {
  std::string own;
  for (const std::string& run : assembly.next_runs()) store::put_text(own, run);
  const std::vector<std::string> all = cluster.gather(std::move(own));
  std::vector<store::Parser> processes(all.begin(), all.end());
  Runs runs;
  for (std::size_t turn = 0; !processes.empty() && !processes[turn].finished();
       turn = (turn + 1) % processes.size()) {
    runs.emplace_back(processes[turn].text());
  }
  return runs;
}

// Every process must take part in every gather, even if it has no runs left to give.
void gather_to_the_end(Cluster& cluster, Assembly& assembly) {
  while (!assembly.finished()) gather_runs(cluster, assembly);
}

}  // namespace

TableInfo lead_build(Cluster& cluster, const Space& space, const std::filesystem::path& database,
                     Writer& writer, Budget& budget, const ResumeNotice& on_resume) {
  cluster.send_order({space.spec().name, absolute(database), budget.memory(), budget.threads()});
  SharedSearch search(cluster, space, database, budget, on_resume);
  if (space.sparse()) return writer.add(search.table, budget.threads());

  Assembly assembly(search.table, condenser_of(space), search.journal, budget, cluster.share());
  TableInfo info = add_assembled(writer, search.table, condenser_of(space),
                                 [&] { return gather_runs(cluster, assembly); });
  gather_to_the_end(cluster, assembly);
  return info;
}

void follow_build(Cluster& cluster, const Space& space, const std::filesystem::path& database,
                  Budget& budget) {
  SharedSearch search(cluster, space, database, budget, [](Distance /*layer*/) {});
  if (space.sparse()) return;  // the leader has its entries already

  Assembly assembly(search.table, condenser_of(space), search.journal, budget, cluster.share());
  gather_to_the_end(cluster, assembly);
}

}  // namespace leapslide::pdbgen
