#pragma once

#include "frogs/row.h"
#include "puzzle/guide.h"

namespace leapslide::frogs {

// Null for a long row, and unless frogs may go back: then only the lower bounds see the dead ends.
std::unique_ptr<Guide> make_guide(const Row& start, const Row& goal, const Rules& rules);

}  // namespace leapslide::frogs
