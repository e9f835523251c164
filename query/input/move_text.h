// Moves in words, in English or Chinese.
#pragma once

#include "query/input/solution.h"

namespace leapslide::query {

// Whether `text` begins as the output of `query solve` does.
bool has_solution_heading(std::string_view text);

// Throws InputError at the first move that cannot be read.
std::vector<WrittenMove> read_move_text(std::string_view text, const Puzzle& puzzle);

}  // namespace leapslide::query
