// A tile's move in words. It needs no direction, as a tile can only go into the blank.
#pragma once

#include "puzzle/move_wording.h"

namespace leapslide::tiles {

extern const MoveWording kMoveWording;

}  // namespace leapslide::tiles
