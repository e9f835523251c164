#include "tiles/board.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <random>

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

const char* Shape::path_of(Move move) const {
  const auto [from, to] = move;
  if (from >= size() || steps_between(from, to) != 1) return nullptr;
  if (row(from) == row(to)) return from < to ? "R" : "L";
  return from < to ? "D" : "U";
}

std::size_t Shape::moves_into(Cell blank, Move* out) const {
  const unsigned across = column(blank);
  Move* end = out;
  if (blank >= columns_) *end++ = {blank - columns_, blank};
  if (across > 0) *end++ = {blank - 1, blank};
  if (across + 1 < columns_) *end++ = {blank + 1, blank};
  if (blank + columns_ < size()) *end++ = {blank + columns_, blank};
  return end - out;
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

Arrangement Arrangement::of(const Position& position) {
  Arrangement arrangement{position.shape, position.blank};
  std::ranges::copy(position.homes, arrangement.homes.begin());
  return arrangement;
}

// A long walk ends on every solvable position alike. Past 16 cells, those take too long to solve.
std::vector<Cell> random_walk(Shape shape, Cell blank, Distance moves, Word seed) {
  constexpr Distance kThorough = 10'000, kWithTables = 60, kWithout = 40;
  std::mt19937_64 random(seed);
  const Distance solvable = shape.is_large() ? kWithout : kWithTables;
  if (moves == kInfinite) moves = (shape.size() <= 16 ? kThorough : solvable) + random() % 2;
  std::vector<Cell> walk;
  std::array<Move, kMaxMoves> choices{};
  for (Cell before = blank; walk.size() < moves; walk.push_back(blank)) {
    Move* const first = choices.data();
    const Move* end =
        std::remove(first, first + shape.moves_into(blank, first), Move{before, blank});
    before = std::exchange(blank, choices[random() % std::max<Word>(end - first, 1)].from);
  }
  return walk;
}

// A move is one swap and takes the blank one step, so the parities of the permutation and of the
// blank's way home change together. That they agree is also enough (Johnson and Story, 1879).
bool parity_allows(Shape shape, std::span<const std::uint8_t> homes, Cell blank) {
  // A cycle of n cells takes n - 1 swaps.
  std::bitset<kMostCells> seen;
  unsigned swaps = 0;
  for (Cell first = 0; first < homes.size(); ++first) {
    seen.set(first);
    for (Cell cell = homes[first]; !seen[cell]; cell = homes[cell], ++swaps) seen.set(cell);
  }
  return (swaps + shape.steps_between(blank, homes[blank])) % 2 == 0;
}

}  // namespace leapslide::tiles
