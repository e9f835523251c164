// Distances of one end of a row.
#pragma once

#include "frogs/tables/open_cells.h"

namespace leapslide::frogs {

// Play as the first cells of a row see it, ranked by Fillings. Only the moves that land in those
// cells are counted, so the distances of a row's two ends may be added.
std::unique_ptr<Space> end_space(const TableName& name);

}  // namespace leapslide::frogs
