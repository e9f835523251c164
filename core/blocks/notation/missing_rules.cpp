// Knows the boards that are played with rails or gates, so that they are refused rather than
// answered as if every piece moved freely.
#include "blocks/notation/readers.h"

namespace leapslide::blocks {
namespace {

constexpr unsigned kRushSide = 6, kRushCells = kRushSide * kRushSide;

bool is_car(Cells cells) {
  const Cell first = lowest(cells);
  const unsigned length = count(cells);
  const bool flat =
      first % kRushSide + length <= kRushSide && cells == rectangle(first, 1, length, kRushSide);
  return (length == 2 || length == 3) && (flat || cells == rectangle(first, length, 1, kRushSide));
}

bool is_rush_floor(std::string_view cell) { return cell == "o" || marks_empty(cell); }

// Whether the goal shows just this car, at the right edge of its own row.
bool drives_out(const TextGrid::Group& car, const TextGrid& goal) {
  const Cell first = lowest(car.cells);
  const Cells exit = rectangle(first - first % kRushSide + kRushSide - 2, 1, 2, kRushSide);
  return std::ranges::all_of(goal.groups(), [&](const TextGrid::Group& group) {
    if (same_but_for_case(group.name(), car.name())) return group.cells == exit;
    return is_rush_floor(group.name()) || group.name() == "#" || group.name() == "x";
  });
}

// 6x6 with nothing but cars, of which one of two cells lies flat and is bound for the right edge.
bool is_rush_board(const Script& script) {
  constexpr std::size_t kFewestCars = 3;
  const TextGrid& grid = script.position.grid();
  if (grid.size() != kRushCells || (grid.rows() != kRushSide && grid.rows() != 1)) return false;
  std::size_t cars = 0;
  bool has_red_car = false;
  for (const TextGrid::Group& group : grid.groups()) {
    if (!is_car(group.cells)) {
      const std::string_view name = group.name();
      if (is_rush_floor(name) || name == "O" || name == "#" || same_but_for_case(name, "x"))
        continue;
      return false;
    }
    ++cars;
    has_red_car |= group.cells == rectangle(lowest(group.cells), 1, 2, kRushSide) &&
                   (script.goal == nullptr || drives_out(group, script.goal->grid()));
  }
  return has_red_car && cars >= kFewestCars;
}

// car,orientation,col,row,length
bool is_list_of_cars(const TextGrid& grid) {
  if (grid.columns() != 5 || grid.rows() < 2) return false;
  for (Cell row = 0; row < grid.size(); row += 5) {
    if (!contains("HVhv", grid[row + 1]) || !is_number(grid[row + 2]) ||
        !is_number(grid[row + 3]) || !is_number(grid[row + 4])) {
      return false;
    }
  }
  return true;
}

// GNOME's levels: a frame of #, spaces for gaps, and * on the piece that must get out.
bool is_gnome_level(std::string_view body) {
  return contains(body, "###") && contains(body, "*") && contains(body, ".") &&
         (contains(body, "-") || contains(body, " ")) && !contains(body, "# #");
}

// Walls all round but for one opening, which only the piece that must get out may enter. Bricks
// have 1 for the wall and -1 for the opening.
bool has_frame_with_exit(const TextGrid& grid, std::string_view wall) {
  const unsigned rows = grid.rows(), columns = grid.columns();
  constexpr std::size_t kWallGapAndOnePiece = 3;
  if (rows < 3 || columns < 3 || grid[0] != wall || grid[grid.size() - 1] != wall ||
      grid.groups().size() <= kWallGapAndOnePiece) {
    return false;
  }
  const Cells frame =
      low_bits<Cells>(grid.size()) & ~rectangle(columns + 1, rows - 2, columns - 2, columns);
  const Cells opening = frame & ~grid.groups()[0].cells;
  const std::string_view mark = opening != 0 ? grid[lowest(opening)] : "";
  return opening != 0 && is_connected(opening, {rows, columns}) &&
         count(opening) <= std::max(rows, columns) - 2 && (wall == "#" || mark == "-1");
}

// The same where gaps are spaces, so that the rows look ragged.
bool has_frame_round_spaces(const Text& text) {
  std::string_view body = text.body();
  const std::string_view top = trim(take_until(body, '\n'));
  return !text.grid().sound() && top.size() > 3 && top.find_first_not_of('#') == top.npos &&
         contains(body, " ") && trim(body).ends_with('#');
}

}  // namespace

std::optional<Message> missing_rule(const Script& script) {
  const Text& text = script.position;
  const TextGrid& grid = text.grid();
  if (text.label() == "rush" || is_rush_board(script) || is_list_of_cars(grid)) {
    return say(
        "this is Rush Hour, whose cars keep to their lanes, and that rule is not supported; to let "
        "every piece move freely, draw the board and add --format blocks");
  }
  const bool gated =
      has_frame_with_exit(grid, "1") ||
      (contains(text.body(), "#") &&
       (is_gnome_level(text.body()) || (script.goal == nullptr && (has_frame_with_exit(grid, "#") ||
                                                                   has_frame_round_spaces(text)))));
  if (!gated) return std::nullopt;
  return say(
      "this board has an exit that only one piece may enter, and that rule is not supported; draw "
      "it without its frame, and show with --goal where the piece must arrive");
}

}  // namespace leapslide::blocks
