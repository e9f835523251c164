// Writes boards and goals so that they read back as the same puzzle.
#include "blocks/notation/reading.h"

namespace leapslide::blocks {
namespace {

// A shared name reads back only if it is that of all the singles and cannot be taken for one piece.
bool reads_back(const std::string& name, const Layout& layout) {
  Cells cells = 0;
  for (const Block& block : layout.blocks) {
    const bool named = block.name == name;
    if (named != (count(block.cells) == 1) || (named && block.goal != 0)) return false;
    if (named) cells |= block.cells;
  }
  return names_singles(name, cells, layout);
}

// The blocks' own names, with unused ones in place of a shared name that would not read back.
std::vector<std::string> names_to_write(const Layout& layout) {
  std::vector<std::string> names;
  const auto uses = [&](const std::string& name) {
    return std::ranges::count(layout.blocks, name, &Block::name);
  };
  unsigned spare = 0;
  for (const Block& block : layout.blocks) {
    if (std::ranges::find(names, block.name) == names.end() || reads_back(block.name, layout)) {
      names.push_back(block.name);
      continue;
    }
    while (uses(default_name(spare)) > 0) ++spare;
    names.push_back(default_name(spare++));
  }
  return names;
}

std::string draw(const Layout& layout, Cells walls, Cells Block::*cells_of) {
  const std::vector<std::string> names = names_to_write(layout);
  std::vector<std::string_view> cells(layout.rows * layout.columns, ".");
  for (const Cell cell : Ones(walls)) cells[cell] = "#";
  for (std::size_t index = 0; index < names.size(); ++index) {
    for (const Cell cell : Ones(layout.blocks[index].*cells_of)) cells[cell] = names[index];
  }
  const bool spaced = std::ranges::any_of(
      names, [](const std::string& name) { return count_characters(name) > 1; });
  std::string text;
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    if (cell > 0) text += cell % layout.columns == 0 ? "/" : spaced ? " " : "";
    text += cells[cell];
  }
  if (layout.rows == 1) text += '/';  // or it would be read as frogs
  return text;
}

}  // namespace

std::string default_name(unsigned index) {
  constexpr std::string_view kAscii =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789";
  // Accented and Greek letters, each of two bytes and one terminal column.
  constexpr std::string_view kMore =
      "ÀÁÂÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÖØÙÚÛÜàáâäåæçèéêëìíîïñòóôöøùúûüαβγδεζηθλμξπστφψω";
  static_assert(kAscii.size() + kMore.size() / 2 >= kMaxCells);
  return std::string(index < kAscii.size() ? kAscii.substr(index, 1)
                                           : kMore.substr((index - kAscii.size()) * 2, 2));
}

std::string write_board(const Layout& layout) { return draw(layout, layout.walls, &Block::cells); }

std::string write_goal(const Layout& layout) { return draw(layout, 0, &Block::goal); }

}  // namespace leapslide::blocks
