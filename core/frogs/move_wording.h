// A frog's move in words: the stones that it leaves and lands on.
#pragma once

#include "puzzle/move_wording.h"

namespace leapslide::frogs {

extern const MoveWording kMoveWording;

}  // namespace leapslide::frogs
