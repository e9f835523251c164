#pragma once

#include "puzzle/family.h"
#include "tiles/notation.h"

namespace leapslide::tiles {

extern const Family kFamily;

std::unique_ptr<Puzzle> make_puzzle(const Position& position, const Numbering& goal);

}  // namespace leapslide::tiles
