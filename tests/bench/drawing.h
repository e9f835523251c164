// Fresh block puzzles.
#pragma once

#include "tests/bench/bench.h"

namespace leapslide::bench {

struct BoardFamily {
  int rows, columns, gaps, singles;
};

// The 2x2 block at the top and bound for the bottom, among dominoes laid at random.
Case random_board(const BoardFamily& family, std::mt19937_64& random);

// The same on a board of 30 to 42 cells, with L-shaped pieces and perhaps walls.
Case random_mixed_board(std::mt19937_64& random);
// The same pieces and goal, laid anew with A at the top.
Case relaid(const Case& model, std::mt19937_64& random);

// Its answer, or none if that takes more than `states`.
Answer ask_within(Bench& bench, Rival baseline, const Case& puzzle, unsigned states);

}  // namespace leapslide::bench
