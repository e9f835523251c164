#pragma once

#include "blocks/layout.h"
#include "puzzle/family.h"

namespace leapslide::blocks {

extern const Family kFamily;

std::unique_ptr<Problem> make_puzzle(Layout layout, Metric metric);

// The position that `puzzle` is in now, or null if it is not a block puzzle.
const Layout* layout_of(const Puzzle& puzzle);

}  // namespace leapslide::blocks
