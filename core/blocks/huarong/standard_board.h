// The 4x5 board of Huarong Dao, with its 2x2 block and any dominoes and singles.
#pragma once

#include "puzzle/standard_board.h"

namespace leapslide::blocks::huarong {

extern const StandardBoard kStandardBoard;

}  // namespace leapslide::blocks::huarong
