#pragma once

#include "blocks/piece_set.h"
#include "puzzle/guide.h"

namespace leapslide::blocks {

Weights guide_weights();

// The weights must outlive it.
std::unique_ptr<Guide> make_guide(const PieceSet& set, Weights weights = guide_weights());

}  // namespace leapslide::blocks
