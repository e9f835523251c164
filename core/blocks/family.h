#pragma once

#include "blocks/layout.h"
#include "puzzle/family.h"

namespace leapslide::blocks {

extern const Family kFamily;

std::unique_ptr<Puzzle> make_puzzle(Layout layout, Metric metric);

}  // namespace leapslide::blocks
