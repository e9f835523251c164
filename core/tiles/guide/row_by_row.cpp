#include "tiles/guide/row_by_row.h"

#include <bitset>
#include <utility>

namespace leapslide::tiles {
namespace {

using Region = std::bitset<kMostCells>;

class RowByRow {
 public:
  explicit RowByRow(const Arrangement& start)
      : now_(start), shape_(start.shape), wanted_(shape_.size()) {
    for (Cell cell = 0; cell < shape_.size(); ++cell) open_.set(wanted_[cell] = cell);
  }

  // It aims at the goal with the blank slid into the last corner, and slides that back at the end.
  std::vector<Move> solve() && {
    const unsigned rows = shape_.rows(), columns = shape_.columns();
    std::vector<Cell> way_back;
    for (Cell blank = now_.blank_home(); blank != shape_.last();) {
      const Cell next = blank + (shape_.row(blank) + 1 < rows ? columns : 1);
      std::swap(wanted_[blank], wanted_[next]);
      way_back.push_back(std::exchange(blank, next));
    }
    for (unsigned row = 0, column = 0; rows - row > 2 || columns - column > 2;) {
      const Cell corner = row * columns + column;
      if (rows - row >= columns - column) {
        solve_line(corner, columns - column, 1, columns);
        ++row;
      } else {
        solve_line(corner, rows - row, columns, 1);
        ++column;
      }
    }
    // Parity puts the other two tiles of the last square right.
    const Cell corner = shape_.last() - columns - 1;
    bring({wanted_[corner]}, open_,
          [&](const Spots& spots) { return spots[1] == corner && spots[0] == shape_.last(); });
    std::for_each(way_back.rbegin(), way_back.rend(), [&](Cell from) { slide(from); });
    return std::move(moves_);
  }

 private:
  using Spots = std::array<std::uint8_t, 3>;  // of the blank and up to two tiles

  // The last two tiles of a line cannot go in one by one. In a window of two cells by three they can
  // take any places, as the other three tiles there do not matter yet.
  void solve_line(Cell first, unsigned length, unsigned along, unsigned inward) {
    const Cell last = first + (length - 1) * along, second_last = last - along;
    for (Cell cell = first; cell != second_last; cell += along) fix(wanted_[cell], cell);
    fix(wanted_[second_last], last);
    Region window;
    for (unsigned depth = 0; depth < 3; ++depth)
      window.set(second_last + depth * inward).set(last + depth * inward);
    bring({wanted_[last]}, open_, [&](const Spots& spots) { return window[spots[0]] && window[spots[1]]; });
    bring({wanted_[second_last], wanted_[last]}, window,
          [&](const Spots& spots) { return spots[1] == second_last && spots[2] == last; });
    open_.reset(second_last);
  }

  void fix(Cell tile, Cell cell) {
    bring({tile}, open_, [&](const Spots& spots) { return spots[1] == cell; });
    open_.reset(cell);
  }

  // A breadth-first search in which all the other tiles are alike.
  template <class IsDone>
  void bring(std::initializer_list<Cell> tiles, const Region& region, const IsDone& is_done) {
    struct Visit {
      Spots spots;
      std::uint32_t parent;
    };
    std::array<unsigned, kMostCells> digits{};
    std::size_t radix = 0, states = 1;
    for (Cell cell = 0; cell < shape_.size(); ++cell) digits[cell] = region[cell] ? radix++ : 0;
    Spots start{static_cast<std::uint8_t>(now_.blank)};
    for (unsigned at = 0; const Cell tile : tiles) {
      start[++at] = std::ranges::find(now_.homes, tile) - now_.homes.begin();
      states *= radix;
    }
    std::vector<bool> seen(states * radix);
    std::vector<Visit> queue{{start, 0}};
    std::uint32_t next = 0;
    for (std::array<Move, kMaxMoves> moves{}; !is_done(queue.at(next).spots); ++next) {
      for (const Move move : std::span(moves).first(shape_.moves_into(queue[next].spots[0], moves.data()))) {
        if (!region[move.from]) continue;
        Spots spots = queue[next].spots;
        std::size_t state = digits[spots[0] = move.from];
        for (unsigned at = 1; at <= tiles.size(); ++at) {
          if (spots[at] == move.from) spots[at] = move.to;
          state = state * radix + digits[spots[at]];
        }
        if (!seen[state]) queue.push_back({spots, next});
        seen[state] = true;
      }
    }
    std::vector<Cell> way;
    for (; next != 0; next = queue[next].parent) way.push_back(queue[next].spots[0]);
    std::for_each(way.rbegin(), way.rend(), [&](Cell from) { slide(from); });
  }

  void slide(Cell from) {
    moves_.push_back({from, now_.blank});
    now_.slide(from);
  }

  Arrangement now_;
  Shape shape_;
  std::vector<Cell> wanted_;  // the tile for each cell, by its home
  Region open_;               // the cells that are not yet done
  std::vector<Move> moves_;
};

}  // namespace

std::optional<std::vector<Move>> solve_row_by_row(const Arrangement& start) {
  if (!start.is_solvable()) return std::nullopt;
  return RowByRow(start).solve();
}

}  // namespace leapslide::tiles
