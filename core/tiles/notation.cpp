#include "tiles/notation.h"

#include <charconv>
#include <utility>

#include "text/characters.h"

namespace leapslide::tiles {

Numbering Numbering::ascending(Shape shape, Cell blank) {
  Numbering goal(shape);
  for (Cell cell = 0; cell < shape.size(); ++cell) goal.numbers[cell] = cell + (cell < blank);
  goal.numbers[blank] = 0;
  return goal;
}

Numbering Numbering::snail(Shape shape) {
  Numbering goal(shape);
  int row = 0, column = 0, down = 0, across = 1;
  const auto is_open = [&](unsigned r, unsigned c) {
    return r < shape.rows() && c < shape.columns() && goal.numbers[r * shape.columns() + c] == 0;
  };
  for (unsigned number = 1; number < shape.size(); ++number) {
    goal.numbers[row * shape.columns() + column] = number;
    if (!is_open(row + down, column + across)) across = -std::exchange(down, across);
    row += down;
    column += across;
  }
  return goal;
}

std::vector<Piece> Numbering::pieces() const {
  std::vector<Piece> all;
  for (Cell cell = 0; cell < numbers.size(); ++cell) {
    if (numbers[cell] != 0) all.push_back({std::to_string(numbers[cell]), {cell}});
  }
  return all;
}

std::string Numbering::text(Shape shape) const {
  std::string rows = std::to_string(numbers[0]);
  for (Cell cell = 1; cell < numbers.size(); ++cell)
    rows.append(shape.column(cell) == 0 ? "/" : " ").append(std::to_string(numbers[cell]));
  return rows;
}

Arrangement arrangement_from(Shape shape, const Numbering& start, const Numbering& goal) {
  std::array<std::uint8_t, kMostCells> home_of{};
  for (Cell cell = 0; cell < shape.size(); ++cell) home_of[goal.numbers[cell]] = cell;
  Arrangement arrangement{shape, start.blank()};
  for (Cell cell = 0; cell < shape.size(); ++cell)
    arrangement.homes[cell] = home_of[start.numbers[cell]];
  return arrangement;
}

Position position_from(Shape shape, const Numbering& start, const Numbering& goal) {
  const Arrangement arrangement = arrangement_from(shape, start, goal);
  Position position{shape, arrangement.blank, {}};
  std::copy_n(arrangement.homes.begin(), kMaxCells, position.homes.begin());
  return position;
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
  return "tiles:" + std::to_string(shape.rows()) + 'x' + std::to_string(shape.columns());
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
