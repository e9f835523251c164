#include "blocks/piece_set.h"

#include <algorithm>
#include <map>

namespace leapslide::blocks {

Cells Board::outline_of(Cells cells) const {
  unsigned left = columns;
  for (const Cell cell : Ones(cells)) left = std::min(left, cell % columns);
  return cells >> (lowest(cells) / columns * columns + left);
}

// Barring a wall changes nothing, so it must not make another type.
PieceType Board::type_of(const Block& block) const {
  const Cells barred = block.mobility.barred & low_bits<Cells>(rows * columns) & ~walls;
  return {outline_of(block.cells), {block.mobility.axes, barred}};
}

PieceType Board::mirrored(const PieceType& type) const {
  const Grid<Cells> cells = grid();
  return {outline_of(cells.mirrored(type.outline)),
          {type.mobility.axes, cells.mirrored(type.mobility.barred)}};
}

PieceSet::PieceSet(const Layout& layout, Metric how_moves_count)
    : board{layout.rows, layout.columns, layout.walls}, metric(how_moves_count) {
  std::map<Kind, Cells> found;
  Cells empty = board.grid().floor();
  for (const Block& block : layout.blocks) {
    found[{block.goal, board.type_of(block)}] |= block.cells & -block.cells;
    empty ^= block.cells;
  }
  for (const auto& [kind, pieces] : found) {
    kinds.push_back({kind.goal, kind.type, count(pieces)});
    anchors.push_back(pieces);
  }
  gaps = count(empty);
}

std::optional<unsigned> PieceSet::find(Cells goal, const PieceType& type) const {
  for (unsigned index = 0; index < kinds.size(); ++index) {
    if (kinds[index].goal == goal && kinds[index].type == type) return index;
  }
  return std::nullopt;
}

}  // namespace leapslide::blocks
