// A block's move in words: "G down left". In Chinese its role follows its name.
#pragma once

#include "puzzle/move_wording.h"

namespace leapslide::blocks {

extern const MoveWording kMoveWording;

}  // namespace leapslide::blocks
