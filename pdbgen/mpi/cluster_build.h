// Builds one table on all the processes of a cluster. Each takes the steps of `build_table` for its
// own share of the ranks, and the leader writes the result.
#pragma once

#include "build/build_table.h"
#include "pdbgen/mpi/cluster.h"

namespace leapslide::pdbgen {

// For the leader: sends the others the order, and then does as `build_table`.
TableInfo lead_build(Cluster& cluster, const Space& space, const std::filesystem::path& database,
                     Writer& writer, Budget& budget, const ResumeNotice& on_resume);

// For each of the others, once it has received that order.
void follow_build(Cluster& cluster, const Space& space, const std::filesystem::path& database,
                  Budget& budget);

}  // namespace leapslide::pdbgen
