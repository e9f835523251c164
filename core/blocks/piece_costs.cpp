#include "blocks/piece_costs.h"

namespace leapslide::blocks {
namespace {

struct Offset {
  unsigned rows, columns;
};

Offset offset_between(Cell one, Cell other, unsigned columns) {
  const auto apart = [](unsigned a, unsigned b) { return a > b ? a - b : b - a; };
  return {apart(one / columns, other / columns), apart(one % columns, other % columns)};
}

// Even a free piece on an empty board would need this many moves: one for each cell when
// moves are steps, one for each axis when they are slides, and one when they are whole paths.
Distance manhattan(Offset offset, Metric metric) {
  if (metric == Metric::kStep) return offset.rows + offset.columns;
  const Distance axes = std::min(offset.rows, 1U) + std::min(offset.columns, 1U);
  return metric == Metric::kSlide ? axes : std::min(axes, 1U);
}

// A piece that lies on another's goal must move at least once, however many cells it covers.
Distance blocking(Cells covered_goals) { return covered_goals != 0 ? 1 : 0; }

// A favourite of tutorials. It overestimates, as one move can clear several cells.
Distance three_per_blocked_cell(Offset offset, Cells covered_goals) {
  return offset.rows + offset.columns + 3 * count(covered_goals);
}

}  // namespace

PieceCosts::PieceCosts(const PieceSet& set, std::span<const std::string_view> bounds)
    : costs_(set.kinds.size()) {
  const auto chosen = [&](std::string_view name) {
    return std::find(bounds.begin(), bounds.end(), name) != bounds.end();
  };
  const bool by_manhattan = chosen(kManhattan);
  const bool by_blocking = chosen(kBlocking);
  const bool by_cells = chosen(kBlockedCells);
  Cells goals = 0;
  for (const Kind& kind : set.kinds) goals |= kind.goal;

  for (unsigned index = 0; index < set.kinds.size(); ++index) {
    const Kind& kind = set.kinds[index];
    const Shape<Cells> shape = set.board.grid().shape_of(kind.type);
    for (const Cell anchor : Ones(shape.anchors)) {
      const Offset offset =
          offset_between(anchor, kind.goal != 0 ? lowest(kind.goal) : anchor, set.board.columns);
      const Cells covered = shape.at(anchor) & goals & ~kind.goal;
      // One move may serve both bounds, so each piece pays only the greater.
      const Distance cost = std::max({by_manhattan ? manhattan(offset, set.metric) : 0,
                                      by_blocking ? blocking(covered) : 0,
                                      by_cells ? three_per_blocked_cell(offset, covered) : 0});
      costs_[index].at_anchor[anchor] = cost;
      costs_[index].charged |= Cells{cost != 0} << anchor;
    }
  }
}

}  // namespace leapslide::blocks
