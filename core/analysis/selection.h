// Picks positions out of an exact table by their distance, for those who design puzzles.
#pragma once

#include <leapslide.h>

namespace leapslide {

struct Selection {
  Distance least = 0, most = kInfinite - 1;
  std::optional<std::size_t> count;   // nothing: all that tie for the longest
  std::optional<std::uint64_t> seed;  // draws `count` at random; nothing: takes the longest
};

struct Selected {
  static constexpr std::uint64_t kBytes = 4096;  // a generous guess

  std::unique_ptr<Puzzle> puzzle;
  Distance distance;
};

// Both return fewer than were asked for only if there are no more, and never two that are mirror
// images. A table that is not stored is generated in memory. Both throw LimitError.

// Among the positions with the pieces, goal and rules of `model`. If they are too many for a table,
// a family that can scramble has them drawn that way, mirror images and all.
std::vector<Selected> select_like(const Solver& solver, const Puzzle& model,
                                  const Selection& selection, const Limits& limits);
// Among all the positions of an exact table, of which `model` is one.
std::vector<Selected> select_from(const Solver& solver, std::string_view table, const Puzzle& model,
                                  const Selection& selection, const Limits& limits);

}  // namespace leapslide
