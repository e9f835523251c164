#pragma once

#include "puzzle/space.h"

namespace leapslide::blocks::huarong {

std::string_view table_name(Metric metric);

// Every 4x5 layout of one square, any dominoes and singles, and at least two gaps.
std::unique_ptr<Space> make_space(Metric metric);

}  // namespace leapslide::blocks::huarong
