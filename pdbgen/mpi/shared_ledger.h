// The frontier exchange: a ledger of the whole space, of which each process keeps its own stripes.
#pragma once

#include "pdbgen/mpi/cluster.h"

namespace leapslide::pdbgen {

// Its `finish` is for sparse tables only, and fills only the leader's.
std::unique_ptr<Ledger> make_shared_ledger(std::unique_ptr<Ledger> own, Cluster& cluster,
                                           Budget& budget);

}  // namespace leapslide::pdbgen
