#include "tiles/guide/row_by_row.h"

#include <bitset>

namespace leapslide::tiles {
namespace {

using Region = std::bitset<kMostCells>;

// A tile is known by its home.
class RowByRow {
 public:
  explicit RowByRow(const Arrangement& start) : now_(start), shape_(start.shape) {
    for (Cell cell = 0; cell < shape_.size(); ++cell) open_.set(cell);
  }

  // It takes lines from the sides that are far from the blank's home, down to a square round that.
  std::vector<Move> solve(Extent extent) && {
    const Cell home = now_.blank_home();
    Lines rows{0, shape_.rows(), shape_.row(home), shape_.columns()};
    Lines columns{0, shape_.columns(), shape_.column(home), 1};
    while (rows.size() > 2 || columns.size() > 2) {
      rows.size() >= columns.size() ? solve_outer(rows, columns) : solve_outer(columns, rows);
      if (extent == Extent::kOneLine && !moves_.empty()) return std::move(moves_);
    }
    // Parity puts the other two tiles of the last square right.
    const Cell corner = rows.begin * rows.stride + columns.begin;
    const Cell tile = corner != home ? corner : corner + 1;
    bring({tile}, open_, [&](const Spots& spots) { return spots[0] == home && spots[1] == tile; });
    return std::move(moves_);
  }

 private:
  using Spots = std::array<std::uint8_t, 3>;  // of the blank and up to two tiles
  // The rows, or the columns, that are not yet done.
  struct Lines {
    unsigned size() const { return end - begin; }

    unsigned begin, end, of_blank, stride;
  };

  void solve_outer(Lines& lines, const Lines& across) {
    const bool from_end = lines.of_blank - lines.begin < lines.end - 1 - lines.of_blank;
    const unsigned line = from_end ? --lines.end : lines.begin++;
    const Cell first = line * lines.stride + across.begin * across.stride;
    const Cell second_last = first + (across.size() - 2) * across.stride;
    for (Cell cell = first; cell != second_last; cell += across.stride) fix(cell, cell);
    finish_line(second_last, second_last + across.stride, from_end ? -lines.stride : lines.stride);
  }

  // The last two tiles of a line cannot go in one by one. In a window of two cells by three they
  // can take any places, as the other three tiles there do not matter yet.
  void finish_line(Cell second_last, Cell last, unsigned inward) {
    if (now_.homes[second_last] != second_last || now_.homes[last] != last) {
      Region window;
      for (unsigned depth = 0; depth < 3; ++depth)
        window.set(second_last + depth * inward).set(last + depth * inward);
      fix(second_last, last);
      bring({last}, open_,
            [&](const Spots& spots) { return window[spots[0]] && window[spots[1]]; });
      bring({second_last, last}, window,
            [&](const Spots& spots) { return spots[1] == second_last && spots[2] == last; });
    }
    open_.reset(second_last).reset(last);
  }

  // A step at a time, which keeps each search small.
  void fix(Cell tile, Cell cell) {
    for (Distance steps = shape_.steps_between(cell_of(tile), cell); steps-- > 0;)
      bring({tile}, open_,
            [&](const Spots& spots) { return shape_.steps_between(spots[1], cell) == steps; });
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
      start[++at] = cell_of(tile);
      states *= radix;
    }
    std::vector<bool> seen(states * radix);
    std::vector<Visit> queue{{start, 0}};
    std::uint32_t next = 0;
    for (std::array<Move, kMaxMoves> moves{}; !is_done(queue.at(next).spots); ++next) {
      for (const Move move :
           std::span(moves).first(shape_.moves_into(queue[next].spots[0], moves.data()))) {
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

  Cell cell_of(Cell tile) const { return std::ranges::find(now_.homes, tile) - now_.homes.begin(); }
  void slide(Cell from) {
    moves_.push_back({from, now_.blank});
    now_.slide(from);
  }

  Arrangement now_;
  Shape shape_;
  Region open_;  // the cells that are not yet done
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> solve_row_by_row(const Arrangement& start, Extent extent) {
  return RowByRow(start).solve(extent);
}

}  // namespace leapslide::tiles
