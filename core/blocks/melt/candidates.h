// The tables that could serve a block puzzle.
#pragma once

#include "blocks/piece_set.h"
#include "puzzle/abstractions.h"

namespace leapslide::blocks {

// Its melts; with `tables`, also any stored one that applies.
Candidates melt_candidates(const PieceSet& set, BoundNames bounds, const TableSource* tables);

}  // namespace leapslide::blocks
