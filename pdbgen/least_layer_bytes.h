// A size that the finished checkpoint of a table is certain to reach.
#pragma once

#include "retrograde/set_codec.h"

namespace leapslide::pdbgen {

// Parity leaves half of the tiles' positions solvable. Frogs that have a gap and may go backward
// reach every row, and at most two rows share a rank. Blocks may be jammed, and other frogs stuck.
inline Rank least_solvable_ranks(const Space& space) {
  const TableSpec spec = space.spec();
  const bool free_frogs = spec.family == "frogs" && spec.exact &&
                          spec.rules.starts_with("backward") &&
                          spec.goal.find('_') != std::string::npos;
  return spec.family == "tiles" || free_frogs ? space.positions() / 2 : 0;
}

// Each solvable rank is in one set of the journal, and full sets take the least for each rank.
inline std::uint64_t least_layer_bytes(const Space& space) {
  return least_solvable_ranks(space) / 64 * kFullSetBytes;
}

}  // namespace leapslide::pdbgen
