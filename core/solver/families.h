// The one place that lists the puzzle families.
#pragma once

#include "puzzle/family.h"

namespace leapslide {

// The space of the table with this name, or null if no family knows it.
std::unique_ptr<Space> space_of(std::string_view table);

// The tables of a named set such as huarong or frogs, or nothing if there is no such set.
std::optional<std::vector<std::string>> table_set(std::string_view name,
                                                  const BuildRequest& request);

}  // namespace leapslide
