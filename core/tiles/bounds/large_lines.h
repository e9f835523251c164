#pragma once

#include "tiles/bounds/lines.h"

namespace leapslide::tiles {

// For a board of any size. `formula` is not kPairs.
std::unique_ptr<SearchState> make_search_state(const Arrangement& start, Formula formula);

}  // namespace leapslide::tiles
