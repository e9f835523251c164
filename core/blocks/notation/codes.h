// The community's two codes for Huarong layouts, as dnomd343/klotski defines them.
#pragma once

#include "blocks/layout.h"

namespace leapslide::blocks {

// 1A9BF0C00 and 4WVE1. A layout has codes only if it is 4 wide and 5 high, with one 2x2 block
// bound for the bottom centre, any dominoes and singles, and at least two empty cells.
std::optional<std::string> hex_code(const Layout& layout);
std::optional<std::string> short_code(const Layout& layout);

// Whether `word` has the characters and the length of either code, or starts with 0x, hex: or
// short: to say which it is.
bool looks_like_code(std::string_view word);

// The layout of such a word, without a goal. Throws InputError if it stands for none, or for two.
Layout read_code(std::string_view word);

}  // namespace leapslide::blocks
