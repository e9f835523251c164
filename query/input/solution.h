// A solution as someone wrote it: the JSON or text of `query solve`, or moves typed by hand.
#pragma once

#include <leapslide.h>

#include <array>

namespace leapslide::query {

// Nothing about it has been checked against the position.
struct WrittenMove {
  std::string piece;                         // empty if only `place` says which
  std::optional<std::array<Cell, 2>> place;  // row and column, from 0; a frog's row is 0
  std::string path;                          // of UDLR; may be empty for a tile
  std::optional<Cell> landing;               // a frog's, in place of a path
};

// The metric that a solution says it was counted in, if it does.
std::optional<Metric> stated_metric(std::string_view text);

// Throws InputError if the text cannot be read as moves of this kind of puzzle.
std::vector<WrittenMove> read_solution(std::string_view text, const Puzzle& puzzle);

}  // namespace leapslide::query
