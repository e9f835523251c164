// The frontier exchange: a reached set of the whole space, of which each process keeps its own
// runs.
#pragma once

#include "pdbgen/mpi/cluster.h"
#include "retrograde/reached_set.h"

namespace leapslide::pdbgen {

// Its `finish` is for sparse tables only, and fills only the leader's.
std::unique_ptr<ReachedSet> make_shared_reached_set(std::unique_ptr<ReachedSet> own,
                                                    Cluster& cluster, Budget& budget);

}  // namespace leapslide::pdbgen
