#pragma once

#include "puzzle/guide.h"
#include "tiles/board.h"

namespace leapslide::tiles {

Weights guide_weights();

// For a solvable board of any size. It copies what it needs of the weights.
std::unique_ptr<Guide> make_guide(const Arrangement& start, Weights weights = guide_weights());

}  // namespace leapslide::tiles
