// The numbers on the tiles, and boards and their sizes as text.
#pragma once

#include "tiles/board.h"

namespace leapslide::tiles {

// A board as the user sees it.
struct Numbering {
  explicit Numbering(Shape shape) : numbers(shape.size()) {}
  // From 1 up in reading order, passing over the blank.
  static Numbering ascending(Shape shape, Cell blank);
  // From 1 up in a clockwise spiral, which ends on the blank.
  static Numbering snail(Shape shape);
  bool operator==(const Numbering&) const = default;

  Cell blank() const { return std::find(numbers.begin(), numbers.end(), 0) - numbers.begin(); }
  std::vector<Piece> pieces() const;
  std::string text(Shape shape) const;

  std::vector<std::uint8_t> numbers;  // on each cell; 0 for the blank
};

Arrangement arrangement_from(Shape shape, const Numbering& start, const Numbering& goal);
// `shape` must not be large.
Position position_from(Shape shape, const Numbering& start, const Numbering& goal);

// A cell that shares the blank's home but is not the blank is written as ?.
std::string write_position(const Position& position, const Numbering& goal);
void write_position(const Position& position, const Numbering& goal, std::string& out);  // appends

// tiles:ROWSxCOLUMNS, which names the solved board, and begins the names of its tables.
std::string board_name(Shape shape);
// ROWSxCOLUMNS, or nothing if no board has that size.
std::optional<Shape> read_shape(std::string_view text);
// Nothing unless `text` is digits alone.
std::optional<unsigned> read_number(std::string_view text);

}  // namespace leapslide::tiles
