#include "tiles/board.h"

#include <algorithm>
#include <numeric>

namespace leapslide::tiles {

Cells Shape::region(Cell blank, Cells tiles) const {
  Cells reached = only(blank);
  for (Cells before = 0; reached != before;) {
    before = reached;
    reached |= around(reached) & ~tiles;
  }
  return reached;
}

Distance Shape::steps_between(Cell one, Cell other) const {
  const auto apart = [](unsigned a, unsigned b) { return std::max(a, b) - std::min(a, b); };
  return apart(row(one), row(other)) + apart(column(one), column(other));
}

std::vector<CellMap> Shape::symmetries() const {
  constexpr unsigned kTurnRows = 1, kTurnColumns = 2, kTranspose = 4;
  std::vector<CellMap> maps(rows_ == columns_ ? 2 * kTranspose : kTranspose);
  for (unsigned kind = 0; kind < maps.size(); ++kind) {
    for (Cell cell = 0, r = 0; r < rows_; ++r) {
      for (unsigned c = 0; c < columns_; ++c) {
        unsigned down = (kind & kTurnRows) != 0 ? rows_ - 1 - r : r;
        unsigned across = (kind & kTurnColumns) != 0 ? columns_ - 1 - c : c;
        if ((kind & kTranspose) != 0) std::swap(down, across);
        maps[kind][cell++] = down * columns_ + across;
      }
    }
  }
  return maps;
}

Position Position::solved(Shape shape, Cell blank) {
  Position position{shape, blank, {}};
  std::iota(position.homes.begin(), position.homes.end(), 0);
  return position;
}

bool Position::is_solved() const {
  return std::is_sorted(homes.begin(), homes.begin() + shape.size());
}

// A move is one swap and takes the blank one step, so the parities of the permutation and of the
// blank's way home change together. That they agree is also enough (Johnson and Story, 1879).
bool Position::is_solvable() const {
  unsigned inversions = 0;
  Cells later = shape.all();
  for (Cell cell = 0; cell < shape.size(); ++cell) {
    inversions += count_before(later, homes[cell]);
    later ^= only(homes[cell]);
  }
  return (inversions + shape.steps_between(blank, blank_home())) % 2 == 0;
}

}  // namespace leapslide::tiles
