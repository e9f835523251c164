// Tells when two positions are one to a player.
#pragma once

#include <leapslide.h>

namespace leapslide {

// The same for positions that differ only by their pieces' names, or are mirror images. The board
// may have at most 128 cells, as have all those with an exact table.
std::string canonical_form(const Picture& picture);

}  // namespace leapslide
