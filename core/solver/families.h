// The one place that lists the puzzle families.
#pragma once

#include "puzzle/family.h"

namespace leapslide {

// A text goes to the first that is sure of it, and to the last if none knows it.
std::span<const Family* const> families();

// The space of the table with this name, or null if no family knows it.
std::unique_ptr<Space> space_of(std::string_view table);

// The sets that `pdbgen build` makes unasked.
std::vector<std::string> standard_sets();

// The tables of a named set such as huarong or frogs, or nothing if there is no such set.
std::optional<std::vector<std::string>> table_set(std::string_view name,
                                                  const BuildRequest& request);

}  // namespace leapslide
