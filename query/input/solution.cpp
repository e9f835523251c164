#include "query/input/solution.h"

#include "query/input/move_json.h"
#include "query/input/move_text.h"

namespace leapslide::query {

void read_solution(const std::string& operand, const Puzzle& puzzle, SolutionSink& sink) {
  SolutionBytes bytes(operand);
  if (bytes.ahead().starts_with('{') || bytes.ahead().starts_with('['))
    return read_move_json(bytes, sink);
  read_move_text(bytes, puzzle, sink);
}

}  // namespace leapslide::query
