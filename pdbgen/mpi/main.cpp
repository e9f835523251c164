// The first process reads the command line, writes the database and prints the progress. The
// others generate their share of whatever table it names.
#include <csignal>

#include "cli/console.h"
#include "cli/options.h"
#include "pdbgen/build.h"
#include "pdbgen/commands.h"
#include "pdbgen/mpi/cluster_build.h"
#include "solver/families.h"

namespace leapslide::pdbgen {
namespace {

Cluster& the_cluster() {
  static Cluster cluster;
  return cluster;
}

TableBuilder builder_for(Cluster& cluster) {
  if (cluster.size() == 1) return {};
  return {cluster.size(), std::bind_front(lead_build, std::ref(cluster))};
}

int lead(int argc, char** argv) {
  cli::Command command = build_command();
  command.examples = {"mpirun -n 4 pdbgen-mpi build frogs:15 --backward --memory 200M"};
  for (cli::Option& option : command.options) {
    if (option.name == "memory") {
      option.help =
          say("use at most this in each process (default: its share of half the machine's)");
    }
    if (option.name == "threads") option.help = say("use N threads in each process (default: 1)");
  }
  command.run = [](const cli::Arguments& arguments) {
    build(arguments, the_cluster().share_out(cli::read_limits(arguments)),
          builder_for(the_cluster()));
    return cli::Exit::kDone;
  };
  return cli::run(
      {"pdbgen-mpi", say("Generates each table on many processes together."), {command}}, argc,
      argv);
}

int follow(Cluster& cluster) try {
  for (Cluster::Order order; !(order = cluster.await_order()).table.empty();) {
    const std::unique_ptr<Space> space = space_of(order.table);
    if (!space) {
      throw InputError(say("this program does not know table {}; upgrade Leapslide", order.table));
    }
    Budget budget({.memory = order.memory, .threads = order.threads});
    follow_build(cluster, *space, order.database, budget);
  }
  return 0;
} catch (const std::exception&) {
  const cli::Failure failure = cli::current_failure();
  cli::tell(failure.message);
  return static_cast<int>(failure.exit);
}

}  // namespace
}  // namespace leapslide::pdbgen

int main(int argc, char** argv) {
  using namespace leapslide::pdbgen;
  std::signal(SIGXFSZ, SIG_IGN);  // a file size limit is then an error like a full disk
  leapslide::cli::reserve_standard_streams();  // before MPI opens its own files
  Cluster& cluster = the_cluster();
  return cluster.leave(cluster.is_leader() ? lead(argc, argv) : follow(cluster));
}
