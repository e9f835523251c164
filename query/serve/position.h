// All that the page needs to draw a position and let it be played, so that it holds no rules.
#pragma once

#include "query/serve/question.h"

namespace leapslide::serve {

// Appends JSON members. Throws InputError, before it calls `estimate`, if the puzzle is too large
// to draw.
void append_position(std::string& out, const Question& question,
                     const std::function<std::vector<Estimate>()>& estimate);

}  // namespace leapslide::serve
