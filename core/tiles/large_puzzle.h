#pragma once

#include "tiles/notation.h"

namespace leapslide::tiles {

// A board of more than kMaxCells. It has no tables, so only short scrambles get a proof.
std::unique_ptr<Puzzle> make_large_puzzle(Shape shape, const Numbering& start,
                                          const Numbering& goal);

}  // namespace leapslide::tiles
