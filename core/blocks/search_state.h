// Block positions as the searches walk them.
#pragma once

#include "blocks/melt/pattern_bound.h"
#include "puzzle/search_state.h"

namespace leapslide::blocks {

std::unique_ptr<SearchState> make_search_state(const PieceSet& set,
                                               std::span<const std::string_view> bounds,
                                               std::span<const Pattern> patterns);

}  // namespace leapslide::blocks
