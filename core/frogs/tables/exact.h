// Exact tables: every row with given counts, under one goal and one rule set.
#pragma once

#include "frogs/tables/table_name.h"
#include "puzzle/search_state.h"
#include "puzzle/space.h"

namespace leapslide::frogs {

// The counts must pass Ranking::fits.
std::unique_ptr<Space> exact_space(const TableName& name);

// Walks `row` in the table `name`. That may be for more frogs, if it is forward-only and has the
// default goal: frogs that are added at home, beyond both ends, never move and are never jumped.
std::unique_ptr<Ranker> make_ranker(const TableName& name, const Row& row);

}  // namespace leapslide::frogs
