#pragma once

#include "puzzle/guide.h"
#include "puzzle/search_state.h"

namespace leapslide {

// The guide of a family that has none of its own: a node's score is its heuristic.
std::unique_ptr<Guide> make_bound_guide(const SearchState& start);

}  // namespace leapslide
