#include "puzzle/text_grid.h"

namespace leapslide {
namespace {

// BAAC BAAC DEEF is three rows; 1 2 10 is one, and so is a list too long to be rows.
bool words_are_rows(std::string_view text) {
  constexpr unsigned kMostRows = 15;
  for (unsigned words = 1; !text.empty(); ++words) {
    if (words > kMostRows || count_characters(take_until(text, ' ')) < 2) return false;
  }
  return true;
}

// NumPy and spreadsheets write 7 as 7. or 7.0.
std::string_view without_point(std::string_view word) {
  const std::size_t point = std::ranges::find_if_not(word, is_digit) - word.begin();
  const std::string_view rest = word.substr(point);
  return point > 0 && (rest == "." || rest == ".0") ? word.substr(0, point) : word;
}

// Blames the row that differs from most of the others.
[[noreturn]] void refuse_ragged(const std::vector<unsigned>& widths, TextGrid::Role role) {
  const unsigned usual = std::ranges::max(
      widths, {}, [&](unsigned width) { return std::ranges::count(widths, width); });
  const auto odd = std::ranges::find_if(widths, [&](unsigned width) { return width != usual; });
  const auto row = odd - widths.begin() + 1;
  const auto other = std::ranges::find(widths, usual) - widths.begin() + 1;
  const unsigned column = std::min(*odd, usual) + 1;
  if (role == TextGrid::Role::kGoal) {
    throw InputError(say("row {}, column {} of the goal: this row has {} cells, but row {} has {}",
                         row, column, *odd, other, usual));
  }
  throw InputError(
      say("row {}, column {}: this row has {} cells, but row {} has {}; write . for an empty cell",
          row, column, *odd, other, usual));
}

}  // namespace

TextGrid::TextGrid(const Text& text, Role role) {
  const char row_break = text.flat() && text.spaced() && words_are_rows(text.body()) ? ' ' : '/';
  std::array<std::uint8_t, kMaxCells> widths;
  unsigned rows = 0, size = 0;
  bool ragged = false;
  for (std::string_view rest = text.body(); !rest.empty();) {
    std::string_view row = take_until(rest, row_break);
    if (row.empty()) continue;
    const bool spaced = text.spaced() && row.find(' ') != std::string_view::npos;
    const unsigned first = size;
    while (!row.empty()) {
      if (size == kMaxCells) throw InputError(say("a board may have at most {} cells", kMaxCells));
      const std::string_view cell =
          spaced ? without_point(take_until(row, ' ')) : take_character(row);
      cells_[size++] = {cell.data(), cell.size()};
    }
    widths[rows++] = size - first;
    ragged = ragged || size - first != widths[0];
  }
  if (size == 0) {
    throw InputError(role == Role::kGoal
                         ? say("the goal shows no piece; draw the pieces that must arrive")
                         : say("the board has no cells"));
  }
  if (ragged) refuse_ragged({widths.begin(), widths.begin() + rows}, role);
  size_ = size;
  columns_ = widths[0];
}

}  // namespace leapslide
