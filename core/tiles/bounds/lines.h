// The bounds that need no table.
#pragma once

#include "puzzle/search_state.h"
#include "tiles/board.h"

namespace leapslide::tiles {

// Each is at least as high as the one before.
enum class Formula : std::uint8_t {
  kNone,
  kMisplaced,  // every tile away from home must move
  kManhattan,  // a move brings one tile at most one step nearer its home
  // Tiles in their home row cannot pass each other within it. All but a longest ascending series
  // of them must step out and back, which Manhattan does not count; columns likewise, sideways.
  kConflicts,
  kPairs,  // two moves for every reversed pair, which overestimates: one detour can clear several
};

// What a formula counts for one tile, before conflicts.
inline Distance own_moves(Formula formula, Shape shape, Cell home, Cell cell) {
  if (formula >= Formula::kManhattan) return shape.steps_between(home, cell);
  return formula == Formula::kMisplaced && home != cell ? 1 : 0;
}

// Counts the tiles that must step out of a line, given their places in it in the goal, in the order
// in which they lie now.
class LineOrder {
 public:
  // Patience sorting: a place replaces the next higher one, so as many remain as ascend at most.
  void add(unsigned place, bool belongs = true) {
    const unsigned own = (belongs ? 1U : 0U) << place, higher = tops_ & -own;
    leaving_ += higher != 0 ? 1 : 0;
    tops_ ^= (higher & -higher) ^ own;
  }
  unsigned leaving() const { return leaving_; }

 private:
  unsigned tops_ = 0, leaving_ = 0;
};

std::unique_ptr<SearchState> make_search_state(const Position& position, Formula formula);

}  // namespace leapslide::tiles
