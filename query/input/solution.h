// A solution as someone wrote it: the JSON or text of `query solve`, or moves typed by hand.
#pragma once

#include <leapslide.h>
#include <nlohmann/json.hpp>

#include <array>

namespace leapslide::query {

// Nothing about it has been checked against the position.
struct WrittenMove {
  std::string piece;                         // empty if only `place` says which
  std::optional<std::array<Cell, 2>> place;  // row and column, from 0; a frog's row is 0
  std::string path;                          // of UDLR; may be empty for a tile
  std::optional<Cell> landing;               // a frog's, in place of a path
};

// Read in two steps, as the puzzle's rules may depend on the text, and the moves on the puzzle.
// Throws InputError.
class WrittenSolution {
 public:
  explicit WrittenSolution(std::string_view text);  // which must outlive this

  // The metric that it says it was counted in, if it does.
  std::optional<Metric> metric() const;
  std::vector<WrittenMove> moves(const Puzzle& puzzle) const;

 private:
  std::string_view text_;
  nlohmann::json json_;  // null if the moves are in words
};

}  // namespace leapslide::query
