// The one place that lists the puzzle families.
#pragma once

#include "puzzle/family.h"

namespace leapslide {

// A text goes to the first that is sure of it, and to the last if none knows it.
std::span<const Family* const> families();

// Null if the puzzle's family is not in the list, which cannot be so of one that was parsed.
const Family* family_of(const Puzzle& puzzle);
// The family whose standard board is meant when no puzzle is named.
const Family& standard_family();

// Those of all families, in the order that help lists them.
std::span<const RuleOption* const> all_rule_options();

// Whether the puzzle's moves are counted in a Metric, and whether users may choose which.
bool has_metric(const Puzzle& puzzle);
bool has_choice_of_metric(const Puzzle& puzzle);

// The space of the table with this name, or null if no family knows it.
std::unique_ptr<Space> space_of(std::string_view table);

// The sets that `pdbgen build` makes unasked.
std::vector<std::string> standard_sets();

// The tables of a named set such as huarong or frogs, or nothing if there is no such set.
std::optional<std::vector<std::string>> table_set(std::string_view name,
                                                  const BuildRequest& request);

}  // namespace leapslide
