// Block positions as the frontier search walks them: a skeleton, and a set of its positions.
#pragma once

#include "blocks/bounds/heuristic.h"
#include "frontier/set_walker.h"

namespace leapslide::blocks {

// With `folded`, mirror images are one position. Null if some move cannot be taken back, or if a
// skeleton does not fit a key.
template <class Bits>
std::unique_ptr<SetWalker> make_walker(const PieceSet& set, const Heuristic<Bits>& heuristic,
                                       bool folded);

}  // namespace leapslide::blocks
