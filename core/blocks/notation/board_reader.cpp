// Reads a board drawn cell by cell.
#include "blocks/notation/reading.h"
#include "puzzle/text_grid.h"

namespace leapslide::blocks {
namespace {

static_assert(TextGrid::kMaxCells == kMaxCells);

constexpr std::size_t kMaxNameBytes = 32;

bool is_single(Cells cells) { return (cells & (cells - 1)) == 0; }

// The cells that are joined to the first of `cells`.
Cells first_part(Cells cells, const Layout& layout) {
  const unsigned columns = layout.columns;
  const Cells first = cells & -cells;
  const Cells left_edge = rectangle(0, layout.rows, 1, columns);
  for (Cells part = first;;) {
    Cells near = part | ((part << 1) & ~left_edge) | ((part & ~left_edge) >> 1);
    if (layout.rows > 1) near |= (part << columns) | (part >> columns);
    near &= cells;
    if (near == part || near == cells) return near;
    part = near;
  }
}

// One block for each distinct text in the grid, walls and empty cells included.
std::vector<Block> group_by_name(const TextGrid& grid) {
  std::vector<Block> groups;
  groups.reserve(16);
  std::array<std::uint8_t, 256> latest{};  // by a name's last byte: 1 + its index, or 0
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    const std::string_view name = grid[cell];
    std::uint8_t& slot = latest[static_cast<unsigned char>(name.back())];
    if (slot != 0 && name.size() + groups[slot - 1].name.size() > 2) {
      const auto known = std::ranges::find(groups, name, &Block::name);
      slot = known == groups.end() ? 0 : known - groups.begin() + 1;
    }
    if (slot == 0) {
      if (name.size() > kMaxNameBytes) {
        throw error_at(cell, grid.columns(), "row {}, column {}: a name may have at most {} bytes",
                       kMaxNameBytes);
      }
      groups.emplace_back().name.append(name);
      slot = groups.size();
    }
    groups[slot - 1].cells |= bit<Cells>(cell);
  }
  return groups;
}

// Takes the walls and the empty cells out of the blocks.
void remove_marks(Layout& layout, std::vector<Message>& notes) {
  const auto is_empty = [](const Block& block) { return marks_empty(block.name); };
  std::erase_if(layout.blocks, [&](const Block& block) {
    const std::string_view name = block.name;
    if (name[0] == '-' && name.size() > 1 && is_digit(name[1])) {
      throw error_at(lowest(block.cells), layout.columns,
                     "row {}, column {}: {} could be a wall or an empty cell; write # or .", name);
    }
    if (name.size() > 1 && name.find('.') != std::string_view::npos && !is_empty(block)) {
      throw error_at(lowest(block.cells), layout.columns,
                     "row {}, column {}: {} cannot be a name, as . marks an empty cell", name);
    }
    const bool wall = name[0] == '#' && name.find_first_not_of('#') == std::string_view::npos;
    if (wall) layout.walls |= block.cells;
    return wall;
  });
  const auto mark = std::ranges::find_if(layout.blocks, is_empty);
  if (mark == layout.blocks.end()) return;
  if (std::none_of(mark + 1, layout.blocks.end(), is_empty)) {
    layout.blocks.erase(mark);
    return;
  }

  // With several marks on one board, those that can also be names may be pieces.
  std::erase_if(layout.blocks, [&](const Block& block) {
    const std::string& name = block.name;
    if (!is_empty(block)) return false;
    if (name[0] == '.' || name[0] == '_' || name == "□" || name == "空") return true;
    if (!is_square(block.cells, layout.columns)) {
      throw error_at(lowest(block.cells), layout.columns,
                     "row {}, column {}: {} could be a piece or an empty cell; write . for every "
                     "empty cell, and give a piece another name",
                     name);
    }
    notes.push_back(say("{} was read as a piece, as another mark shows the empty cells", name));
    return false;
  });
}

// A piece on the Huarong board that is larger than a domino and is not the 2x2 may really be
// singles that touch. Only a letter is taken to name one piece, as in the clean form.
void question_large_pieces(const Layout& layout, std::vector<Message>& notes) {
  if (layout.rows != kHuarongRows || layout.columns != kHuarongColumns) return;
  for (const Block& block : layout.blocks) {
    if (count(block.cells) <= 2 || is_square(block.cells, layout.columns)) continue;
    if (!is_upper(to_upper(block.name[0]))) {
      throw error_at(lowest(block.cells), layout.columns,
                     "row {}, column {}: {} could be one piece or several; write a letter for one "
                     "piece, or 卒 for singles",
                     block.name);
    }
    notes.push_back(
        say("{} was read as one piece; write 卒 instead if it stands for singles", block.name));
  }
}

// On a board where no name has just one cell, one name may stand for all the singles.
void split_singles(Layout& layout, std::vector<Message>& notes) {
  std::vector<Block>& blocks = layout.blocks;
  const auto shared = [&](const Block& block) {
    return names_singles(block.name, block.cells, layout);
  };
  const auto place = std::ranges::find_if(blocks, shared);
  if (place == blocks.end() || std::any_of(place + 1, blocks.end(), shared)) return;
  const Block all = *place;
  blocks.erase(place);
  for (const Cell cell : Ones(all.cells)) blocks.push_back({all.name, bit<Cells>(cell)});
  std::ranges::sort(blocks, {}, [](const Block& block) { return lowest(block.cells); });
  notes.push_back(say("{} was read as {} single pieces", all.name, count(all.cells)));
}

void refuse_broken_pieces(const Layout& layout) {
  for (const Block& block : layout.blocks) {
    if (is_single(block.cells)) continue;
    if (const Cells rest = block.cells & ~first_part(block.cells, layout); rest != 0) {
      throw error_at(lowest(rest), layout.columns,
                     "row {}, column {}: piece {} is not connected; give each piece its own name",
                     block.name);
    }
  }
}

}  // namespace

bool is_square(Cells cells, unsigned columns) {
  const Cell corner = lowest(cells);
  return corner + columns + 1 < kMaxCells && cells == rectangle(corner, 2, 2, columns) &&
         corner % columns + 1 < columns;
}

bool names_singles(std::string_view name, Cells cells, const Layout& layout) {
  return name == "卒" || name == "兵" || first_part(cells, layout) != cells;
}

Layout read_board(const Text& text, std::vector<Message>& notes) {
  TextGrid grid(text);
  if (text.flat() && grid.rows() == 1 && grid.size() == kHuarongCells) grid.fold(kHuarongColumns);
  Layout layout{grid.rows(), grid.columns(), 0, group_by_name(grid)};
  remove_marks(layout, notes);
  const bool named_singles = std::ranges::any_of(layout.blocks, is_single, &Block::cells);
  if (!named_singles) split_singles(layout, notes);
  refuse_broken_pieces(layout);
  if (!named_singles) question_large_pieces(layout, notes);
  return layout;
}

}  // namespace leapslide::blocks
