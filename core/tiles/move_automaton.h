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
  using State = std::uint32_t;
  static constexpr State kStart = 0, kForbidden = ~State{0};

  // Made on first use, which takes a moment, and kept.
  static const MoveAutomaton& get();
  // It knows the paths of up to so many moves.
  explicit MoveAutomaton(unsigned longest);

  // `move` is a tile's, into the blank.
  State after(State state, Move move) const {
    const auto offset = static_cast<int>(move.from - move.to);
    return next_[state][(offset > 0 ? 1 : 0) + (offset * offset == 1 ? 2 : 0)];
  }

 private:
  std::vector<std::array<State, kMaxMoves>> next_;  // the blank goes up, down, left or right
};

}  // namespace leapslide::tiles
