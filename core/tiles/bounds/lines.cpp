#include "tiles/bounds/lines.h"

#include <utility>

#include "base/lazy.h"
#include "tiles/search_state.h"

namespace leapslide::tiles {
namespace {

Word power_of(Word radix, unsigned digits) {
  return digits == 0 ? 1 : radix * power_of(radix, digits - 1);
}

// A line's code has a digit for each of its cells: the place in this line that the tile there
// has in the goal, plus one, or 0 if its home is in another line.
template <unsigned kRadix>
Distance detours_in(Word code, Formula formula) {
  LineOrder order;
  Word seen = 0;
  unsigned pairs = 0;
  for (; code != 0 && formula >= Formula::kConflicts; code /= kRadix) {
    const unsigned digit = code % kRadix;
    order.add(digit, digit != 0);
    if (formula != Formula::kPairs || digit == 0) continue;
    pairs += count(seen >> digit);
    seen |= bit(digit);
  }
  return 2 * (formula == Formula::kPairs ? pairs : order.leaving());
}

class LongLines {
 public:
  using Code = Word;
  static constexpr unsigned kSide = kMaxSide, kRadix = 16;

  LongLines(Shape /*shape*/, Formula formula) : formula_(formula) {}
  Distance detours(Code code) const { return detours_in<kRadix>(code, formula_); }

 private:
  Formula formula_;
};

// These are few enough to look up.
class ShortLines {
 public:
  using Code = std::uint16_t;
  static constexpr unsigned kSide = kShortSide, kRadix = kSide + 1;

  ShortLines(Shape shape, Formula formula) {
    using BySide = std::array<Lazy<Detours>, kSide + 1>;
    static const std::array<BySide, static_cast<unsigned>(Formula::kPairs) + 1> made;
    const unsigned side = std::max(shape.rows(), shape.columns());
    detours_ = made[static_cast<unsigned>(formula)][side].get(formula, side).moves.data();
  }
  Distance detours(Code code) const { return detours_[code]; }

 private:
  struct Detours {
    Detours(Formula formula, unsigned side) : moves(power_of(kRadix, side)) {
      for (Word code = 0; code < moves.size(); ++code)
        moves[code] = detours_in<kRadix>(code, formula);
    }
    std::vector<std::uint8_t> moves;  // for each code
  };

  const std::uint8_t* detours_;
};

// A move changes the codes of no lines but the home row and home column of its tile.
template <class Lines>
class LineBound {
 public:
  using Code = typename Lines::Code;
  struct Change {
    Code row_code, column_code;
    Distance value;
  };

  LineBound(Shape shape, Formula formula) : lines_(shape, formula) {
    auto tiles = std::make_shared<std::array<Tile, kMaxCells>>();
    for (Cell home = 0; home < shape.size(); ++home) {
      Tile& tile = (*tiles)[home];
      tile.row = shape.row(home);
      tile.column = shape.column(home);
      for (Cell cell = 0; cell < shape.size(); ++cell) {
        const unsigned row = shape.row(cell), column = shape.column(cell);
        Change& share = tile.shares[cell];
        share.row_code = row == tile.row ? (tile.column + 1) * power_of(Lines::kRadix, column) : 0;
        share.column_code =
            column == tile.column ? (tile.row + 1) * power_of(Lines::kRadix, row) : 0;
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
    for (unsigned line = 0; line < Lines::kSide; ++line)
      value_ += detours(rows_[line], columns_[line]);
  }

  Distance value() const { return value_; }

  void prepare(Cell home, Move move, Change& change) const {
    const Tile& tile = (*tiles_)[home];
    const Change from = tile.shares[move.from], to = tile.shares[move.to];
    const Code row = rows_[tile.row], column = columns_[tile.column];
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

  Distance detours(Code row_code, Code column_code) const {
    return lines_.detours(row_code) + lines_.detours(column_code);
  }

  Lines lines_;
  std::shared_ptr<const std::array<Tile, kMaxCells>> tiles_;
  std::array<Code, Lines::kSide> rows_{}, columns_{};
  Distance value_ = 0;
};

}  // namespace

std::unique_ptr<SearchState> make_search_state(const Position& position, Formula formula) {
  const auto make = [&]<class Bound>(Bound bound) -> std::unique_ptr<SearchState> {
    return std::make_unique<BoardState<Bound>>(position, std::move(bound));
  };
  return position.shape.is_long() ? make(LineBound<LongLines>(position.shape, formula))
                                  : make(LineBound<ShortLines>(position.shape, formula));
}

}  // namespace leapslide::tiles
