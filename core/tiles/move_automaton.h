// Prunes the paths of the blank that do what an earlier path does (Taylor and Korf, 1993).
#pragma once

#include <vector>

#include "tiles/board.h"

namespace leapslide::tiles {

// A short path is forbidden if another has the same effect, is shorter or else comes first in
// alphabetical order, and keeps within its bounding box. The first of the shortest solutions has no
// such part, as putting the other in its place would give an earlier one.
class MoveAutomaton {
 public:
  // The number of a known path, and below it a bit for each way that the blank may not go next.
  using State = std::uint32_t;
  static constexpr State kStart = 0;

  // Made on first use, and kept.
  template <unsigned kLongest>
  static const MoveAutomaton& get() {
    static const MoveAutomaton made(kLongest);
    return made;
  }
  // It knows the paths of up to so many moves.
  explicit MoveAutomaton(unsigned longest);

  // `move` is a tile's, into the blank. After a forbidden one it starts afresh.
  State after(State state, Move move) const { return next_[state >> kMaxMoves][way_of(move)]; }
  static bool forbids(State state, Move move) { return (state >> way_of(move) & 1) != 0; }
  void prefetch_moves(State state) const { prefetch(&next_[state >> kMaxMoves]); }
  // All cells but those from which no tile may move next.
  static Cells allowed(State state, Cell blank, unsigned columns) {
    const auto way = [&](unsigned number) { return (state >> number & 1) << blank; };
    return ~(way(0) >> columns | way(1) << columns | way(2) >> 1 | way(3) << 1);
  }

 private:
  static unsigned way_of(Move move) {
    const auto offset = static_cast<int>(move.from - move.to);
    return (offset > 0 ? 1 : 0) + (offset * offset == 1 ? 2 : 0);
  }

  std::vector<std::array<State, kMaxMoves>> next_;  // the blank goes up, down, left or right
};

}  // namespace leapslide::tiles
