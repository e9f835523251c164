// The community's two codes for Huarong layouts, as dnomd343/klotski defines them.
#pragma once

#include "blocks/layout.h"

namespace leapslide::blocks {

// 1A9BF0C00 and 4WVE1. A layout has codes only if it is 4 wide and 5 high, with one 2x2 block
// bound for the bottom centre, any dominoes and singles, and at least two empty cells.
std::optional<std::string> hex_code(const Layout& layout);
std::optional<std::string> short_code(const Layout& layout);

// The layout, without a goal, if `word` is such a code. A hex code may lack its last zeros.
std::optional<Layout> layout_of_hex(std::string_view word);
std::optional<Layout> layout_of_short(std::string_view word);

}  // namespace leapslide::blocks
