// Chooses the bounds for a search, and the tables worth storing.
#pragma once

#include "puzzle/model.h"
#include "tiles/board.h"

namespace leapslide::tiles {

inline constexpr std::array kBounds{BoundInfo{"misplaced"}, BoundInfo{"manhattan"},
                                    BoundInfo{"conflicts"}, BoundInfo{"pairs", false},
                                    BoundInfo{"pattern"}};

SearchPlan plan_search(const Position& start, TableSource& tables,
                       std::span<const std::string_view> bounds, unsigned attempt);

// The exact table if it can be generated within `memory`, else the best such pattern tables.
std::vector<std::string> usual_tables(Shape shape, Cell blank_home, std::uint64_t memory);
// The large pattern tables, if this board has any and they can be generated within `memory`.
std::vector<std::string> large_tables(Shape shape, Cell blank_home, std::uint64_t memory);

}  // namespace leapslide::tiles
