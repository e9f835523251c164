// A family's rules: one position, and the moves that can be played from it.
#pragma once

#include <leapslide.h>

#include "base/bits.h"

namespace leapslide {

// The members that `Puzzle` also has are described there.
class Game {
 public:
  virtual ~Game() = default;

  virtual std::string_view kind() const = 0;
  virtual Rules rules() const { return {}; }
  virtual unsigned columns() const { return picture().columns; }
  virtual Picture picture() const = 0;

  virtual bool at_goal() const = 0;
  virtual std::vector<Move> legal_moves() const = 0;
  virtual std::optional<Step> play(Move move) = 0;
  // A legal move in the user's words, without making it.
  virtual Step step_of(Move move) const = 0;

  // True if an invariant such as parity shows that there is no solution.
  virtual bool proved_unsolvable() const { return false; }
  // The same puzzle with its moves counted in another metric. Null if it has no choice of them.
  virtual std::unique_ptr<Puzzle> in_metric(Metric /*metric*/) const { return nullptr; }
  // The position `moves` random moves from the goal; with kInfinite, as well shuffled as can still
  // be solved quickly. Null if the family draws positions from exact tables only.
  virtual std::unique_ptr<Puzzle> scramble(Distance /*moves*/, Word /*seed*/) const {
    return nullptr;
  }
};

}  // namespace leapslide
