// The exact and skeleton tables of any piece set, generated a set of positions at a time.
#pragma once

#include "blocks/melt/melt.h"
#include "puzzle/space.h"

namespace leapslide::blocks {

// `positions` is the plain space of that melt, by whose moves the table is proved.
// `melt.moves_in_sets()` must hold.
std::unique_ptr<Space> make_skeleton_space(const Melt& melt, std::unique_ptr<Space> positions);

}  // namespace leapslide::blocks
