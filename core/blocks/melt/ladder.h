// The melts worth having for a puzzle, from the weakest to the exact one.
#pragma once

#include "blocks/melt/melt.h"

namespace leapslide::blocks {

// Those that keep only goal pieces, with no witness, one or two. They serve every puzzle of the
// same board, gaps, outlines and goal.
std::vector<Melt> general_melts(const PieceSet& set);

// Those that keep ever more of this very piece set, from the full melt to the exact one.
std::vector<Melt> partial_melts(const PieceSet& set);

// kCountless if there are too many to number. Throws LimitError.
Rank count_ranks(const Melt& melt);
// For a table that can be done without: also kCountless if it plainly cannot be made in `memory`,
// or if counting takes more than `most_bytes`.
Rank price_ranks(const Melt& melt, std::uint64_t memory, std::uint64_t most_bytes);
// Allows for two-byte values and the BFS's marks.
constexpr bool can_generate(Rank ranks, std::uint64_t memory) { return ranks <= memory / 5 * 2; }

// The tables worth storing that can each be generated within `memory`.
std::vector<std::string> melts_to_build(const PieceSet& set, std::uint64_t memory);
// Those, and the exact table if it fits with its layers on disk. Unlike a pattern table, it never
// has to be in memory whole.
std::vector<std::string> large_melts(const PieceSet& set, std::uint64_t memory);

}  // namespace leapslide::blocks
