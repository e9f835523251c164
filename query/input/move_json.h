// Moves in JSON: a list of them, or an object with the list as its member "moves".
#pragma once

#include "query/input/solution.h"
#include "query/input/solution_bytes.h"

namespace leapslide::query {

// Throws InputError at the first move that cannot be read.
void read_move_json(SolutionBytes& bytes, SolutionSink& sink);

}  // namespace leapslide::query
