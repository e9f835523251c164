// Dead windows: patterns that forward moves can never undo.
#pragma once

#include "frogs/tables/open_cells.h"

namespace leapslide::frogs {

// Cells anywhere in a row, and the little that is known of both sides.
struct Window {
  ShortRow cells;
  unsigned gaps_before = 0;    // the gaps that are neither there nor inside lie after
  bool rights_before = false;  // whether a right-mover has yet to come in from the left
  bool lefts_after = false;    // whether a left-mover has yet to come in from the right

  // The ranks that share a filling.
  static constexpr unsigned sides(unsigned gaps) { return 4 * (gaps + 1); }

  Rank rank(const Fillings& fillings, unsigned gaps) const {
    return fillings.rank(cells) * sides(gaps) + 4 * gaps_before + 2 * rights_before + lefts_after;
  }
};

// Forward-only play as one window sees it. A row with an unsolvable window is dead.
std::unique_ptr<Space> window_space(const TableName& name);

}  // namespace leapslide::frogs
