// Random puzzles to fit a guide on. None is taken from a published set.
#pragma once

#include <random>

#include "puzzle/guide.h"

namespace leapslide::tuning {

struct Example {
  std::unique_ptr<Guide> guide;
  std::size_t width;
  Distance longest;  // the beam is given up at this depth
};

// The weights must outlive the result.
Example random_tiles(std::mt19937_64& random, Weights weights);
// It may have no solution.
Example random_blocks(std::mt19937_64& random, Weights weights);

}  // namespace leapslide::tuning
