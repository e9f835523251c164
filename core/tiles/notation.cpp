#include "tiles/notation.h"

#include <charconv>
#include <set>
#include <utility>

#include "puzzle/text_grid.h"

namespace leapslide::tiles {
namespace {

constexpr std::string_view kNamePrefix = "tiles:", kBlankFirst = "blank-first";

// A cell's number, or 0 if it is marked as blank.
std::optional<unsigned> number_in(std::string_view cell) {
  if (marks_empty(cell) || same_but_for_case(cell, "x")) return 0;
  const std::optional<unsigned> number = read_number(take_until(cell, '.'));  // NumPy writes 7.0
  return cell.find_first_not_of('0') == std::string_view::npos ? number : std::nullopt;
}

// Whether each word is a cell, as in 01 02 03 00. Fewer words are rows, as in 123 456 780.
bool is_list(const Text& text) { return text.flat() && std::ranges::count(text.body(), ' ') >= 3; }

// The cells of a text in reading order, and the length of its rows if it has any.
struct Listing {
  // Throws InputError if the rows are ragged or hold too many cells.
  explicit Listing(const Text& text) {
    if (is_list(text)) {
      for (std::string_view rest = text.body(); !rest.empty();)
        cells.push_back(take_until(rest, ' '));
      return;
    }
    const TextGrid grid(text);
    for (Cell cell = 0; cell < grid.size(); ++cell) cells.push_back(grid[cell]);
    if (grid.rows() > 1) columns = grid.columns();
  }

  std::vector<std::string_view> cells;
  unsigned columns = 0;
};

[[noreturn]] void refuse_size(std::string_view size) {
  throw InputError(say("each side of a board of tiles has {} to {} cells, so it cannot be {}",
                       kMinSide, kMaxSide, excerpt(size)));
}

// A plain list is square, unless `columns` tells otherwise.
Shape shape_of(const Listing& listing, unsigned columns) {
  const unsigned size = listing.cells.size();
  if (listing.columns != 0) columns = listing.columns;
  for (unsigned side = 1; columns == 0 && side * side <= size; ++side) {
    if (side * side == size) columns = side;
  }
  if (columns == 0 || size % columns != 0) {
    throw InputError(say("the rows of these {} cells are unclear; put / between them", size));
  }
  if (!Shape::allows(size / columns) || !Shape::allows(columns)) {
    refuse_size(std::to_string(size / columns) + 'x' + std::to_string(columns));
  }
  return {size / columns, columns};
}

// The number after the last tile's may stand for the blank, as 16 does on a 4x4 board.
Numbering numbers_of(const Listing& listing, Shape shape) {
  Numbering found{};
  Cells seen = 0;
  for (Cell cell = 0; cell < shape.size(); ++cell) {
    const std::optional<unsigned> number = number_in(listing.cells[cell]);
    if (!number || *number > shape.size()) {
      throw error_at(cell, shape.columns(),
                     "row {}, column {}: {} is not a tile from 1 to {}, or 0 for the blank",
                     excerpt(listing.cells[cell]), shape.last());
    }
    seen |= only(found.numbers[cell] = *number % shape.size());
  }
  const unsigned missing = std::countr_one(seen);
  for (Cell cell = 0; missing < shape.size(); ++cell) {
    const unsigned number = found.numbers[cell];
    if ((std::exchange(seen, seen & ~only(number)) & only(number)) != 0) continue;
    throw error_at(
        cell, shape.columns(),
        "row {}, column {}: {} is on the board twice, and {} is missing (0 is the blank)", number,
        missing);
  }
  return found;
}

Numbering read_goal(const Listing& listing, Shape shape) {
  if (listing.cells.size() != shape.size() || shape_of(listing, shape.columns()) != shape) {
    throw InputError(say("the goal must have {} rows and {} columns, as the board has",
                         shape.rows(), shape.columns()));
  }
  try {
    return numbers_of(listing, shape);
  } catch (const InputError& error) {
    const std::vector<std::string>& place = error.message.arguments;
    throw InputError(
        say("the goal, row {}, column {}: a goal shows every tile once, and one blank; to solve "
            "the board as blocks, add --kind blocks",
            place[0], place[1]));
  }
}

Position position_from(Shape shape, const Numbering& start, const Numbering& goal) {
  CellMap home_of{};
  for (Cell cell = 0; cell < shape.size(); ++cell) home_of[goal.numbers[cell]] = cell;
  Position position{shape, 0, {}};
  for (Cell cell = 0; cell < shape.size(); ++cell) {
    position.homes[cell] = home_of[start.numbers[cell]];
    if (start.numbers[cell] == 0) position.blank = cell;
  }
  return position;
}

}  // namespace

Numbering Numbering::ascending(Shape shape, Cell blank) {
  Numbering goal{};
  for (Cell cell = 0; cell < shape.size(); ++cell) goal.numbers[cell] = cell + (cell < blank);
  goal.numbers[blank] = 0;
  return goal;
}

// Blocks and frogs may be written in digits too, but then they repeat them. One repeat among
// spaced numbers is more likely a slip, which `read_board` can point out.
Match recognise(const Text& text) {
  std::string_view rest = text.body();
  if (take_prefix(rest, kNamePrefix)) return Match::kSure;
  if (text.is_object()) return Match::kNo;
  const char row_break = text.flat() && !is_list(text) ? ' ' : '/';
  std::set<unsigned> seen;
  unsigned cells = 0;
  while (!rest.empty()) {
    std::string_view row = take_until(rest, row_break);
    for (const bool spaced = row.find(' ') != std::string_view::npos; !row.empty();) {
      const auto number = number_in(spaced ? take_until(row, ' ') : take_character(row));
      if (!number || ++cells > TextGrid::kMaxCells) return Match::kNo;
      seen.insert(*number);
      if (cells > seen.size() + 1) return Match::kNo;
    }
  }
  if (cells < kMinSide * kMinSide) return Match::kNo;
  if (cells == seen.size() && *seen.rbegin() <= cells) {
    const bool may_be_code = text.flat() && !text.spaced();
    return may_be_code ? Match::kMaybe : Match::kSure;
  }
  return text.spaced() && cells >= 6 ? Match::kSure : Match::kNo;
}

Reading read_board(const Text& text, std::string_view goal, std::vector<Message>& notes) {
  const bool drawn_goal = !goal.empty() && goal != kBlankFirst;
  const Text goal_text(drawn_goal ? goal : "0");
  const Listing goal_listing(goal_text);
  const auto goal_on = [&](Shape shape) {
    if (drawn_goal) return read_goal(goal_listing, shape);
    return Numbering::ascending(shape, goal.empty() ? shape.last() : 0);
  };

  if (std::string_view size = text.body(); take_prefix(size, kNamePrefix)) {
    const std::optional<Shape> shape = read_shape(size);
    if (!shape) refuse_size(size);
    const Numbering numbering = goal_on(*shape);
    return {position_from(*shape, numbering, numbering), numbering};
  }
  const Listing listing(text);
  const Shape shape = shape_of(listing, goal_listing.columns);
  const Numbering start = numbers_of(listing, shape), numbering = goal_on(shape);
  const Position position = position_from(shape, start, numbering);
  if (goal.empty() && !position.is_solvable() &&
      position_from(shape, start, Numbering::ascending(shape, 0)).is_solvable()) {
    notes.push_back(
        say("the goal has the blank last; with --goal {} this board can be solved", kBlankFirst));
  }
  return {position, numbering};
}

void write_position(const Position& position, const Numbering& goal, std::string& out) {
  std::array<char, 3 * kMaxCells> text;
  char* end = text.data();
  for (Cell cell = 0, column = 0; cell < position.shape.size(); ++cell) {
    const unsigned number = goal.numbers[position.homes[cell]];
    end = std::to_chars(end, end + 2, number).ptr;
    if (number == 0 && cell != position.blank) end[-1] = '?';
    if (++column == position.shape.columns()) column = 0;
    *end++ = column == 0 ? '/' : ' ';
  }
  out.append(text.data(), end - 1 - text.data());
}

std::string write_position(const Position& position, const Numbering& goal) {
  std::string text;
  write_position(position, goal, text);
  return text;
}

std::string board_name(Shape shape) {
  return std::string(kNamePrefix) + std::to_string(shape.rows()) + 'x' +
         std::to_string(shape.columns());
}

std::optional<Shape> read_shape(std::string_view text) {
  const std::size_t cross = text.find_first_not_of("0123456789");
  const unsigned rows = read_number(text.substr(0, cross)).value_or(0);
  text.remove_prefix(std::min(cross, text.size()));
  if (!take_prefix(text, "x") && !take_prefix(text, "×") && !take_prefix(text, "*")) return {};
  const unsigned columns = read_number(text).value_or(0);
  if (!Shape::allows(rows) || !Shape::allows(columns)) return std::nullopt;
  return Shape(rows, columns);
}

std::optional<unsigned> read_number(std::string_view text) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace leapslide::tiles
