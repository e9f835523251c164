#include "tiles/bounds/lines.h"

#include <utility>

#include "base/lazy.h"
#include "tiles/search_state.h"

namespace leapslide::tiles {
namespace {

// A line's code has a digit for each of its cells: the place in this line that the tile there
// has in the goal, plus one, or 0 if its home is in another line.
constexpr unsigned kRadix = kMaxSide + 1;
constexpr std::array<unsigned, kMaxSide + 1> kWeights{1, 6, 36, 216, 1296, 7776};
static_assert(kWeights[1] == kRadix);

struct Detours {
  Detours(Formula formula, unsigned side);
  std::vector<std::uint8_t> moves;  // for each code
};

Detours::Detours(Formula formula, unsigned side) : moves(kWeights[side]) {
  for (unsigned code = 0; code < moves.size() && formula >= Formula::kConflicts; ++code) {
    LineOrder order;
    std::array<unsigned, kRadix> seen{};
    unsigned pairs = 0;
    for (unsigned rest = code; rest != 0; rest /= kRadix) {
      const unsigned digit = rest % kRadix;
      if (digit == 0) continue;
      order.add(digit);
      pairs += std::accumulate(seen.begin() + digit, seen.end(), 0U);
      seen[digit] = 1;
    }
    moves[code] = 2 * (formula == Formula::kPairs ? pairs : order.leaving());
  }
}

const std::uint8_t* detours_for(Formula formula, Shape shape) {
  using BySide = std::array<Lazy<Detours>, kMaxSide + 1>;
  static const std::array<BySide, static_cast<unsigned>(Formula::kPairs) + 1> made;
  const unsigned side = std::max(shape.rows(), shape.columns());
  return made[static_cast<unsigned>(formula)][side].get(formula, side).moves.data();
}

// A move changes the codes of no lines but the home row and home column of its tile.
class LineBound {
 public:
  struct Change {
    std::uint16_t row_code, column_code;
    Distance value;
  };

  LineBound(Shape shape, Formula formula) : detours_(detours_for(formula, shape)) {
    auto tiles = std::make_shared<std::array<Tile, kMaxCells>>();
    for (Cell home = 0; home < shape.size(); ++home) {
      Tile& tile = (*tiles)[home];
      tile.row = shape.row(home);
      tile.column = shape.column(home);
      for (Cell cell = 0; cell < shape.size(); ++cell) {
        const unsigned row = shape.row(cell), column = shape.column(cell);
        Change& share = tile.shares[cell];
        share.row_code = row == tile.row ? (tile.column + 1) * kWeights[column] : 0;
        share.column_code = column == tile.column ? (tile.row + 1) * kWeights[row] : 0;
        share.value = own_moves(formula, shape, home, cell);
      }
    }
    tiles_ = std::move(tiles);
  }

  void reset(const Position& position) {
    rows_ = columns_ = {};
    value_ = 0;
    for (const Cell cell : each(position.shape.all() ^ only(position.blank))) {
      const Tile& tile = (*tiles_)[position.homes[cell]];
      rows_[tile.row] += tile.shares[cell].row_code;
      columns_[tile.column] += tile.shares[cell].column_code;
      value_ += tile.shares[cell].value;
    }
    for (unsigned line = 0; line < kMaxSide; ++line) value_ += detours(rows_[line], columns_[line]);
  }

  Distance value() const { return value_; }

  void prepare(Cell home, Move move, Change& change) const {
    const Tile& tile = (*tiles_)[home];
    const Change from = tile.shares[move.from], to = tile.shares[move.to];
    const unsigned row = rows_[tile.row], column = columns_[tile.column];
    change.row_code = row + to.row_code - from.row_code;
    change.column_code = column + to.column_code - from.column_code;
    change.value = value_ + to.value - from.value + detours(change.row_code, change.column_code) -
                   detours(row, column);
  }

  static Distance finish(Cell /*home*/, const Change& change) { return change.value; }

  void exchange(Cell home, Change& change) {
    const Tile& tile = (*tiles_)[home];
    std::swap(rows_[tile.row], change.row_code);
    std::swap(columns_[tile.column], change.column_code);
    std::swap(value_, change.value);
  }

 private:
  struct Tile {
    unsigned row, column;                  // of its home
    std::array<Change, kMaxCells> shares;  // what it adds when it is on each cell
  };

  Distance detours(unsigned row_code, unsigned column_code) const {
    return detours_[row_code] + detours_[column_code];
  }

  const std::uint8_t* detours_;
  std::shared_ptr<const std::array<Tile, kMaxCells>> tiles_;
  std::array<std::uint16_t, kMaxSide> rows_{}, columns_{};
  Distance value_ = 0;
};

}  // namespace

std::unique_ptr<SearchState> make_search_state(const Position& position, Formula formula) {
  return std::make_unique<BoardState<LineBound>>(position, LineBound(position.shape, formula));
}

}  // namespace leapslide::tiles
