// Which bounds, tables and algorithm a frog search uses.
#pragma once

#include "frogs/rules.h"
#include "puzzle/model.h"
#include "puzzle/space.h"

namespace leapslide::frogs {

inline constexpr std::array<BoundInfo, 4> kBounds{
    {{"misplaced"}, {"crossings"}, {"pattern"}, {"runs", false}}};

SearchPlan plan_search(const Row& start, const Row& goal, const Rules& rules, TableSource& tables,
                       std::span<const std::string_view> bounds, unsigned attempt);

// The pattern tables worth storing for this goal, if they can be generated within `memory`.
std::vector<std::string> pattern_tables(const Row& goal, const Rules& rules, std::uint64_t memory);

}  // namespace leapslide::frogs
