// A solution as someone wrote it: the JSON or text of `query solve`, or moves typed by hand.
#pragma once

#include "puzzle/move_wording.h"

namespace leapslide::query {

// Gets a solution's parts as they are read.
class SolutionSink {
 public:
  virtual ~SolutionSink() = default;
  // The metric that it says it was counted in, if it does. Called once, as soon as that is known,
  // which in JSON may be after the moves.
  virtual void metric(std::optional<Metric> stated) = 0;
  virtual void move(const WrittenMove& move) = 0;
};

// `operand` is the text itself, a file, or - for stdin. Throws InputError at the first move that
// cannot be read.
void read_solution(const std::string& operand, const Puzzle& puzzle, SolutionSink& sink);

}  // namespace leapslide::query
