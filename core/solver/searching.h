// Runs one search to its end, through attempts with ever stronger heuristics.
#pragma once

#include "planner/attempts.h"
#include "search/search.h"
#include "solver/engine.h"

namespace leapslide {

// A long solution's steps, and their text, are the largest thing that a depth-first search leads
// to.
inline constexpr std::uint64_t kStepBytes = sizeof(Step) + 48;

// Generates the table if earlier searches have paid for it, and says whether it did.
bool buy_table(const std::string& name, Demand& demand, JobTables& tables);

// Never gives kGaveUp but at the search's ceiling. With `may_change`, A* can hand over to the
// frontier search, and `algorithm` then says so. Throws LimitError.
Outcome run_attempts(Algorithm& algorithm, bool may_change, Attempts& attempts, Search& search,
                     Demand& demand, JobTables& tables);

// Throws InputError unless the goal is one position.
Outcome run_from_both_ends(const Abstractions& puzzle, Search& search, bool may_give_up = false);

// The search with no heuristic that the terms would have tried first, if any. It sets `used`, and
// gives up unless it promises to be the quicker.
Outcome run_unguided(const Abstractions& puzzle, const SearchTerms& terms, Search& search,
                     Algorithm& used);

}  // namespace leapslide
