#include "blocks/piece_set.h"

#include <algorithm>
#include <map>

namespace leapslide::blocks {

Cells Board::outline_of(Cells cells) const {
  unsigned left = columns;
  for (const Cell cell : Ones(cells)) left = std::min(left, cell % columns);
  return cells >> (lowest(cells) / columns * columns + left);
}

PieceSet::PieceSet(const Layout& layout, Metric how_moves_count)
    : board{layout.rows, layout.columns, layout.walls}, metric(how_moves_count) {
  std::map<Kind, Cells> found;
  Cells empty = board.grid().floor();
  for (const Block& block : layout.blocks) {
    found[{block.goal, board.outline_of(block.cells)}] |= block.cells & -block.cells;
    empty ^= block.cells;
  }
  for (const auto& [kind, pieces] : found) {
    kinds.push_back({kind.goal, kind.outline, count(pieces)});
    anchors.push_back(pieces);
  }
  gaps = count(empty);
}

std::optional<unsigned> PieceSet::find(Cells goal, Cells outline) const {
  for (unsigned index = 0; index < kinds.size(); ++index) {
    if (kinds[index].goal == goal && kinds[index].outline == outline) return index;
  }
  return std::nullopt;
}

}  // namespace leapslide::blocks
