#pragma once

#include "puzzle/search_state.h"
#include "puzzle/space.h"
#include "tiles/tables/pattern.h"

namespace leapslide::tiles {

// Distances count the moves of the pattern's tiles alone.
std::unique_ptr<Space> make_space(const Pattern& pattern);

// Walks the exact table that `view` sees.
std::unique_ptr<Ranker> make_ranker(const View& view, const Position& position);

}  // namespace leapslide::tiles
