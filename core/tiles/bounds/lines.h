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

std::unique_ptr<SearchState> make_search_state(const Position& position, Formula formula);

}  // namespace leapslide::tiles
