#include "analysis/canonical_form.h"

#include <algorithm>
#include <map>

namespace leapslide {
namespace {

// A position without its names. For each cell: the first cell of the piece on it, the first cell of
// that name's goal, and the same for the goal that covers the cell. Flipping the goal along with
// the pieces swaps frogs' colours too. If the goal or the walls are lopsided, the flipped form is
// no position of the puzzle, and so matches none.
std::u16string form_of(const Picture& picture, bool with_homes, bool flipped) {
  constexpr char16_t kNone = 0xffff, kWall = 0xfffe;
  const auto seen = [&](Cell cell) {
    return flipped ? cell + picture.columns - 1 - 2 * (cell % picture.columns) : cell;
  };
  const auto first_of = [&](const Piece& piece) {
    return seen(std::ranges::min(piece.cells, {}, seen));
  };
  std::map<std::string_view, Cell> homes;
  for (const Piece& target : picture.goal) {
    Cell& home = homes.try_emplace(target.name, kInfinite).first->second;
    home = std::min(home, first_of(target));
  }
  std::u16string form(3 * picture.rows * picture.columns, kNone);
  for (const Cell wall : picture.walls) form[3 * seen(wall)] = kWall;
  for (const Piece& piece : picture.pieces) {
    const auto home = homes.find(piece.name);
    for (const Cell first = first_of(piece); const Cell cell : piece.cells) {
      form[3 * seen(cell)] = first;
      if (with_homes && home != homes.end()) form[3 * seen(cell) + 1] = home->second;
    }
  }
  for (const Piece& target : picture.goal) {
    for (const Cell cell : target.cells) form[3 * seen(cell) + 2] = homes[target.name];
  }
  for (const Cell gate : picture.gates) form += static_cast<char16_t>(seen(gate));
  std::sort(form.end() - picture.gates.size(), form.end());
  return form;
}

}  // namespace

std::u16string canonical_form(const Puzzle& puzzle) {
  const Picture picture = puzzle.picture();
  // A picture does not show which of two like pieces may go which way.
  if (!puzzle.rules().directions.empty()) {
    const std::string text = puzzle.notation();
    return {text.begin(), text.end()};
  }
  // Where like pieces may fill each other's places, a name matters only as a pass through gates.
  const bool with_homes = !puzzle.rules().alike || !picture.gates.empty();
  return std::min(form_of(picture, with_homes, false), form_of(picture, with_homes, true));
}

}  // namespace leapslide
