// The melts worth having for a puzzle, from the weakest to the exact one.
#pragma once

#include "blocks/melt/melt.h"

namespace leapslide::blocks {

// Those that keep only goal pieces, with no witness, one or two. They serve every puzzle of the
// same board, gaps, outlines and goal.
std::vector<Melt> general_melts(const PieceSet& set);

// Those that keep ever more of this very piece set, from the full melt to the exact one.
std::vector<Melt> partial_melts(const PieceSet& set);
// The same in smaller steps, as the kinds with the fewest pieces come first.
std::vector<Melt> fine_partial_melts(const PieceSet& set);

// kCountless if there are too many to number. Throws LimitError.
Rank count_ranks(const Melt& melt);

}  // namespace leapslide::blocks
