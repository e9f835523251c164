// The rules of blocks and of melts as the docs state them, cell by cell and with a plain BFS. It
// takes a Layout, so it knows mobility, but it shares no code with the product.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "blocks/layout.h"

namespace leapslide::blocks {

struct PlainPiece {
  Cells cells, goal;
  Mobility mobility;
  // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
  auto operator<=>(const PlainPiece&) const = default;
};

// A cell that is no wall, no gap and in no piece is filler.
struct PlainPosition {
  Cells gaps = 0;
  std::vector<PlainPiece> pieces;  // ascending
  // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
  auto operator<=>(const PlainPosition&) const = default;
};

class PlainBlocks {
 public:
  // Any patch of filler that looks like one of `melted` may move as that block does.
  PlainBlocks(const Layout& board, Metric metric, const std::vector<Block>& melted = {})
      : board_{board.rows, board.columns, board.walls}, metric_(metric) {
    const int rows = board.rows, columns = board.columns;
    for (const Block& block : melted) {
      for (int down = -rows; down < rows; ++down) {
        for (int right = -columns; right < columns; ++right) {
          const Cells cells = translated(block.cells, down, right);
          if (cells != 0 && (cells & block.mobility.barred) == 0)
            patches_.insert({cells, 0, block.mobility});
        }
      }
    }
  }

  // The blocks that `real` accepts stay pieces, and the others become filler.
  template <class Real>
  PlainPosition position_of(const Layout& layout, const Real& real) const {
    PlainPosition position{floor()};
    for (const Block& block : layout.blocks) {
      position.gaps ^= block.cells;
      if (real(block)) position.pieces.push_back({block.cells, block.goal, block.mobility});
    }
    std::sort(position.pieces.begin(), position.pieces.end());
    return position;
  }
  PlainPosition position_of(const Layout& layout) const {
    return position_of(layout, [](const Block&) { return true; });
  }

  // The cells that the piece can cover after one move.
  std::vector<Cells> places(const PlainPiece& piece, Cells gaps) const {
    const Cells room = (gaps | piece.cells) & ~piece.mobility.barred;
    const Axes axes = piece.mobility.axes;
    std::vector<Cells> found{piece.cells};
    for (std::size_t next = 0; next < (metric_ == Metric::kPiece ? found.size() : 1); ++next) {
      for (const auto& [down, right] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
        if (axes != Axes::kBoth && axes != (down != 0 ? Axes::kVertical : Axes::kHorizontal))
          continue;
        Cells cells = found[next];
        do {
          cells = translated(cells, down, right);
          if (cells == 0 || (cells & ~room) != 0) break;
          if (std::count(found.begin(), found.end(), cells) == 0) found.push_back(cells);
        } while (metric_ == Metric::kSlide);
      }
    }
    return {found.begin() + 1, found.end()};
  }

  std::vector<PlainPosition> neighbours(const PlainPosition& position) const {
    std::vector<PlainPosition> found;
    Cells filler = floor() ^ position.gaps;
    for (std::size_t index = 0; index < position.pieces.size(); ++index) {
      const PlainPiece& piece = position.pieces[index];
      filler ^= piece.cells;
      for (const Cells cells : places(piece, position.gaps)) {
        PlainPosition& after = found.emplace_back(position);
        after.gaps ^= piece.cells ^ cells;
        after.pieces[index].cells = cells;
        std::sort(after.pieces.begin(), after.pieces.end());
      }
    }
    for (const PlainPiece& patch : patches_) {
      if ((patch.cells & ~filler) != 0) continue;
      for (const Cells cells : places(patch, position.gaps))
        found.emplace_back(position).gaps ^= patch.cells ^ cells;
    }
    return found;
  }

  // In breadth-first order. It stops soon after it has more than `most`.
  std::vector<PlainPosition> reachable(const PlainPosition& start, std::size_t most) const {
    return explore(start, most).positions;
  }

  Distance distance(const PlainPosition& position) {
    if (!distances_.contains(position)) solve_all_from(position);
    return distances_.at(position);
  }

  Layout layout_at(const PlainPosition& position) const {
    Layout layout = board_;
    for (const PlainPiece& piece : position.pieces) {
      const std::string name(default_name(layout.blocks.size()));
      layout.blocks.push_back({name, piece.cells, piece.goal, piece.mobility});
    }
    return layout;
  }

 private:
  struct Graph {
    std::vector<PlainPosition> positions;
    std::vector<std::vector<std::size_t>> predecessors;
  };

  Cells floor() const { return low_bits<Cells>(board_.rows * board_.columns) & ~board_.walls; }

  // Nothing if a cell would leave the board.
  Cells translated(Cells cells, int down, int right) const {
    const int rows = board_.rows, columns = board_.columns;
    Cells moved = 0;
    for (int cell = 0; cells != 0; ++cell, cells >>= 1) {
      if ((cells & 1) == 0) continue;
      const int row = cell / columns + down, column = cell % columns + right;
      if (row < 0 || row >= rows || column < 0 || column >= columns) return 0;
      moved |= Cells{1} << (row * columns + column);
    }
    return moved;
  }

  Graph explore(const PlainPosition& start, std::size_t most) const {
    Graph graph{{start}};
    graph.predecessors.emplace_back();
    std::map<PlainPosition, std::size_t> numbers{{start, 0}};
    for (std::size_t at = 0; at < numbers.size() && numbers.size() <= most; ++at) {
      for (const PlainPosition& next : neighbours(graph.positions[at])) {
        const auto [entry, fresh] = numbers.try_emplace(next, numbers.size());
        if (fresh) {
          graph.positions.push_back(next);
          graph.predecessors.emplace_back();
        }
        graph.predecessors[entry->second].push_back(at);
      }
    }
    return graph;
  }

  void solve_all_from(const PlainPosition& start) {
    const Graph graph = explore(start, ~std::size_t{0});
    const auto arrived = [](const PlainPiece& one) {
      return one.goal == 0 || one.goal == one.cells;
    };
    std::vector<Distance> found(graph.positions.size(), kInfinite);
    std::vector<std::size_t> queue;
    for (std::size_t at = 0; at < found.size(); ++at) {
      if (std::ranges::all_of(graph.positions[at].pieces, arrived))
        found[queue.emplace_back(at)] = 0;
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const std::size_t at = queue[head];
      for (const std::size_t before : graph.predecessors[at]) {
        if (found[before] == kInfinite) found[queue.emplace_back(before)] = found[at] + 1;
      }
    }
    for (std::size_t at = 0; at < found.size(); ++at) distances_[graph.positions[at]] = found[at];
  }

  Layout board_;  // with no blocks
  Metric metric_;
  std::set<PlainPiece> patches_;
  std::map<PlainPosition, Distance> distances_;
};

}  // namespace leapslide::blocks
