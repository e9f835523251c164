#include "blocks/notation/drawing.h"

namespace leapslide::blocks {
namespace {

static_assert(TextGrid::kMaxCells == kMaxCells);

constexpr std::size_t kMaxNameBytes = 32;

void check_name(std::string_view name, Cell cell, unsigned columns) {
  if (name.size() > kMaxNameBytes) {
    throw error_at(cell, columns, "row {}, column {}: a name may have at most {} bytes",
                   kMaxNameBytes);
  }
  if (name[0] == '-' && is_digit(name[1])) {
    throw error_at(cell, columns,
                   "row {}, column {}: {} could be a wall or an empty cell; write # or .", name);
  }
  if (contains_any(name, ". \t,;|\"'`")) {
    throw error_at(cell, columns,
                   "row {}, column {}: {} cannot be a name, as it holds a dot or a separator",
                   name);
  }
}

// With several marks on one board, those that can also be names may be pieces.
bool is_piece_named_as_a_mark(const TextGrid::Group& group, const Layout& layout, Notes& notes) {
  const std::string_view name = group.name();
  if (name[0] == '.' || name[0] == '_' || name == "□" || name == "空" || is_letter(name[0])) {
    return false;
  }
  if (!has_shape(group.cells, kSquare, layout)) {
    throw error_at(lowest(group.cells), layout.columns,
                   "row {}, column {}: {} could be a piece or an empty cell; write . for every "
                   "empty cell, and give a piece another name",
                   name);
  }
  notes.push_back(say("{} was read as a piece, as another mark shows the empty cells", name));
  return true;
}

}  // namespace

Cells standard_at(unsigned shape, Cell corner, const Layout& layout) {
  const bool inside = corner % layout.columns + width_of(shape) <= layout.columns &&
                      corner / layout.columns + height_of(shape) <= layout.rows;
  return inside ? rectangle(corner, height_of(shape), width_of(shape), layout.columns) : 0;
}

Cells first_part(Cells cells, const Layout& layout) {
  const unsigned columns = layout.columns;
  Cells left_edge = 1;
  for (unsigned rows = 1; rows < layout.rows; rows *= 2) left_edge |= left_edge << rows * columns;
  for (Cells part = cells & -cells;;) {
    Cells near = part | ((part << 1) & ~left_edge) | ((part & ~left_edge) >> 1);
    if (layout.rows > 1) near |= (part << columns) | (part >> columns);
    near &= cells;
    if (near == part || near == cells) return near;
    part = near;
  }
}

bool is_connected(Cells cells, const Layout& layout) {
  // Most pieces are singles and dominoes, which need no flood.
  const Cells rest = cells & (cells - 1);
  if (rest == 0) return true;
  if (!is_single(rest)) return first_part(cells, layout) == cells;
  const unsigned second = lowest(rest), apart = second - lowest(cells);
  return apart == layout.columns || (apart == 1 && second % layout.columns != 0);
}

Layout empty_board(const Text& text) {
  const TextGrid& grid = text.sound_grid();
  if (text.flat() && grid.rows() == 1 && grid.size() == kHuarongCells) {
    return {kHuarongRows, kHuarongColumns};
  }
  return {grid.rows(), grid.columns()};
}

Layout read_drawing(const Script& script, Notes& notes) {
  Layout layout = empty_board(script.position);
  const std::span groups = script.position.grid().groups();
  const auto marks = std::ranges::count_if(groups, marks_empty, &TextGrid::Group::name);
  layout.blocks.reserve(groups.size());
  for (const TextGrid::Group& group : groups) {
    const std::string_view name = group.name();
    if (name[0] == '#' && name.find_first_not_of('#') == std::string_view::npos) {
      layout.walls |= group.cells;
      continue;
    }
    if (!marks_empty(name)) {
      if (name.size() > 1) check_name(name, lowest(group.cells), layout.columns);
    } else if (marks == 1 || !is_piece_named_as_a_mark(group, layout, notes)) {
      continue;
    }
    Block& block = layout.blocks.emplace_back();
    block.name.append(name);
    block.cells = group.cells;
  }

  // Where a gap is written as nothing, what was left out may be a part of the board.
  const std::string_view body = script.position.body();
  const auto is_written = [&](const TextGrid::Group& group) {
    return marks_empty(group.name()) && contains(body, group.name());
  };
  if ((script.setting.has_margin || !script.setting.alone) && !script.chosen &&
      !script.position.flat() && !is_huarong_sized(layout) &&
      std::ranges::none_of(groups, is_written)) {
    throw InputError(say("it is unclear where this board ends; write . for every empty cell"));
  }
  return layout;
}

std::optional<Layout> drawing_if_sound(const Script& script) {
  if (!script.position.grid().sound()) return std::nullopt;
  try {
    Notes unused;
    return read_drawing(script, unused);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool is_odd(const Block& block, const Layout& layout) {
  if (count(block.cells) <= 2 || !is_connected(block.cells, layout)) return false;
  const auto is_square = [&](const Block& one) { return has_shape(one.cells, kSquare, layout); };
  return !is_square(block) || std::ranges::count_if(layout.blocks, is_square) > 1;
}

bool goal_shows(std::string_view code, const Script& script) {
  return script.goal != nullptr &&
         std::ranges::any_of(script.goal->grid().groups(), [&](const TextGrid::Group& group) {
           return same_but_for_case(group.name(), code);
         });
}

void sort_in_reading_order(Layout& layout) {
  std::ranges::sort(layout.blocks, {}, [](const Block& block) { return lowest(block.cells); });
}

}  // namespace leapslide::blocks
