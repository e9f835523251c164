// All that the page needs to draw a position and let it be played, so that it holds no rules.
#pragma once

#include "query/serve/question.h"

namespace leapslide::serve {

// Appends JSON members. Throws InputError if the puzzle is too large to draw.
void append_position(std::string& out, const Solver& solver, const Question& question);

}  // namespace leapslide::serve
