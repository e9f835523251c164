#include "tests/tuning/examples.h"

#include <numeric>

#include "blocks/guide/guide.h"
#include "tiles/guide/guide.h"

namespace leapslide::tuning {
namespace {

using blocks::Cells;

unsigned between(unsigned least, unsigned most, std::mt19937_64& random) {
  return least + random() % (most - least + 1);
}

// Each is its rows, with the first cell of the first row on the anchor.
constexpr auto kOutlines =
    std::to_array<std::string_view>({"x", "xx", "x/x", "xx/x", "xx/.x", "x/xx", ".x/xx", "xxx",
                                     "x/x/x", "xx/xx", ".x/xxx", "xx/.xx"});
constexpr unsigned kSquare = 9, kTee = 10;

// No cells if it would leave the board.
Cells outline_at(unsigned outline, Cell anchor, const blocks::Layout& layout) {
  const unsigned left = anchor % layout.columns - kOutlines[outline].find('x');
  unsigned row = anchor / layout.columns, column = left;
  Cells cells = 0;
  for (const char mark : kOutlines[outline]) {
    if (mark == 'x' && (row >= layout.rows || column >= layout.columns)) return 0;
    if (mark == 'x') cells |= bit<Cells>(row * layout.columns + column);
    row += mark == '/' ? 1 : 0;
    column = mark == '/' ? left : column + 1;
  }
  return cells;
}

// A crowded board that one large piece has to cross.
std::optional<blocks::Layout> random_layout(std::mt19937_64& random) {
  blocks::Layout layout{between(5, 10, random), between(4, 7, random)};
  const unsigned hero = random() % 2 == 0   ? kSquare
                        : random() % 2 == 0 ? kTee
                                            : between(3, 11, random);
  const auto in_row = [&](unsigned row) {
    return outline_at(hero, row * layout.columns + random() % layout.columns, layout);
  };
  Cells used = in_row(between(0, 1, random));
  const Cells place = in_row(layout.rows - between(2, 3, random));
  if (layout.size() < 30 || used == 0 || place == 0 || used == place) return std::nullopt;
  layout.blocks.emplace_back("A", used, place);
  if (random() % 4 == 0)
    used |= layout.walls = bit<Cells>(random() % layout.size()) & ~(used | place);

  const double corner = between(0, 2, random);
  std::discrete_distribution<unsigned> outlines(
      {0.7, 3, 3, corner, corner, corner, corner, 0.4, 0.4, 1.5, 0.1, 0.1});
  std::vector<Cell> left_over;
  for (Cell cell = 0; cell < layout.size(); ++cell) {
    while (!has_bit(used, cell)) {
      const Cells piece = outline_at(outlines(random), cell, layout);
      if (piece == 0 || (piece & used) != 0) continue;
      used |= piece;
      count(piece) == 1 ? left_over.push_back(cell) : void(layout.blocks.emplace_back("B", piece));
    }
  }
  const unsigned gaps = between(3, 5, random);
  if (left_over.size() < gaps + 2 || left_over.size() > gaps + 7) return std::nullopt;
  std::ranges::shuffle(left_over, random);
  for (const Cell cell : std::span(left_over).subspan(gaps))
    layout.blocks.emplace_back("C", bit<Cells>(cell));
  return layout;
}

}  // namespace

// Most boards are of the sizes that people play.
Example random_tiles(std::mt19937_64& random, Weights weights) {
  const bool usual = random() % 8 != 0;
  const unsigned rows = usual ? between(5, 8, random) : between(3, tiles::kLongestSide, random);
  const tiles::Shape shape(rows, usual ? rows : between(3, tiles::kLongestSide, random));
  tiles::Arrangement board{shape, shape.last()};
  std::iota(board.homes.begin(), board.homes.end(), 0);
  const Distance walk = shape.size() * (random() % 2 == 0 ? 500 : between(5, 50, random));
  for (const Cell from : tiles::random_walk(shape, board.blank, walk, random())) board.slide(from);
  return {tiles::make_guide(board, weights), shape.size() <= 64 ? 1000U : 200U,
          shape.size() * (shape.rows() + shape.columns())};
}

Example random_blocks(std::mt19937_64& random, Weights weights) {
  std::optional<blocks::Layout> layout;
  while (!layout) layout = random_layout(random);
  return {blocks::make_guide(blocks::PieceSet(*layout, Metric::kPiece), weights), 1000, 250};
}

}  // namespace leapslide::tuning
