// Judges written moves by the rules, trusting nothing that they say.
#pragma once

#include "query/input/solution.h"

namespace leapslide::query {

// Plays the move, or leaves the position as it is and says why the move is illegal.
std::optional<Message> play_written(Puzzle& position, const WrittenMove& move);

}  // namespace leapslide::query
