// Moves in words, in English or Chinese.
#pragma once

#include "query/input/solution.h"
#include "query/input/solution_bytes.h"

namespace leapslide::query {

// Throws InputError at the first move that cannot be read.
void read_move_text(SolutionBytes& bytes, const Puzzle& puzzle, SolutionSink& sink);

}  // namespace leapslide::query
