#pragma once

#include "blocks/melt/melt.h"
#include "puzzle/space.h"

namespace leapslide::blocks {

// Null if the melt has too many positions to number.
std::unique_ptr<Space> make_space(const Melt& melt);

}  // namespace leapslide::blocks
