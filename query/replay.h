// Plays a written solution as it is read.
#pragma once

#include <leapslide.h>

namespace leapslide::query {

struct Replay {
  std::unique_ptr<Puzzle> start;     // in the metric that applies
  std::unique_ptr<Puzzle> position;  // after the last move, or before the first illegal one
  std::uint64_t length = 0;          // of all the moves written
  std::uint64_t illegal_move = 0;    // counted from 1
  std::optional<Message> foul;       // what is wrong with that move, if there is one
};

// `moves` is the text itself, a file, or - for stdin. A metric that it states replaces the puzzle's
// unless `keep_metric`. Throws InputError or LimitError.
Replay replay_solution(const Puzzle& puzzle, const std::string& moves, bool keep_metric);

}  // namespace leapslide::query
