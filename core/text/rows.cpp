#include "text/rows.h"

#include "text/characters.h"

namespace leapslide {
namespace {

constexpr std::string_view kGap = ".";

bool is_blank(std::string_view cell) { return cell.empty(); }
bool is_filled(std::string_view cell) { return !cell.empty(); }
std::size_t count_filled(const TextRow& row) { return std::ranges::count_if(row, is_filled); }

// NumPy and spreadsheets write 7 as 7. or 7.0.
std::string_view without_point(std::string_view word) {
  const std::size_t point = std::ranges::find_if_not(word, is_digit) - word.begin();
  const std::string_view rest = word.substr(point);
  return point > 0 && (rest == "." || rest == ".0") ? word.substr(0, point) : word;
}

// A semicolon or a bar parts rows only where nothing else does.
TextRow row_texts(std::string_view text) {
  const ByteSet breaks = contains_any(text, "/\n") ? ByteSet("/\n") : ByteSet(";|");
  TextRow rows;
  rows.reserve(8);
  while (!text.empty()) {
    const std::string_view row = before_any(text, breaks);
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    if (!std::ranges::all_of(row, is_separator)) rows.push_back(row);
  }
  return rows;
}

// What is in quotes, if that is all that the row has.
std::string_view unwrapped(std::string_view row) {
  const bool ends_bare = !is_separator(row.front()) && !is_separator(row.back());
  if (ends_bare || std::ranges::none_of(row, [](char c) { return is_quote(c) || is_delimiter(c); }))
    return row;
  const TextRow fields = fields_of(row);
  const auto field = std::ranges::find_if(fields, is_filled);
  return count_filled(fields) == 1 && count_characters(*field) > 1 && *field != kGap ? *field : row;
}

TextRow characters_of(std::string_view row) {
  TextRow cells;
  while (!row.empty()) {
    const std::string_view character = take_character(row);
    if (character == " ") cells.emplace_back();
    if (!is_separator(character[0])) cells.push_back(character);
  }
  return cells;
}

bool has_mark(const TextRow& row) {
  return std::ranges::any_of(row, [](auto cell) { return is_filled(cell) && marks_empty(cell); });
}

// BAAC BAAC DEEF is three rows; 1 2 10 is one, and so is a list too long to be rows.
bool are_rows(const TextRow& words) {
  constexpr std::size_t kMostRows = 15;
  const auto is_cell = [](std::string_view word) { return count_characters(word) == 1; };
  const auto is_decimal = [](std::string_view word) { return without_point(word).size() == 1; };
  return count_filled(words) <= kMostRows && std::ranges::none_of(words, is_cell) &&
         !std::ranges::all_of(words, is_decimal);
}

// The 9 or 20 cells of a common board in one string, where the spaces are the gaps.
bool is_board_with_spaces(std::string_view text, const TextRow& words) {
  const TextRow cells = characters_of(text);
  return (cells.size() == 9 || cells.size() == 20) && !has_mark(cells) &&
         count_characters(text) == cells.size() && words.size() <= 3 &&
         std::ranges::any_of(words, [](std::string_view word) { return word.size() > 2; });
}

// The columns of text that a word covers.
struct Span {
  std::size_t begin, end;
  bool meets(Span other) const { return begin < other.end && other.begin < end; }
};

Span span_of(std::string_view word, std::string_view row) {
  const std::size_t begin = count_characters({row.begin(), word.begin()});
  return {begin, begin + count_characters(word)};
}

// Where only spaces part the cells, a short row's words stand below those of the full rows.
void line_up(std::vector<TextRow>& rows, const TextRow& texts) {
  const std::size_t width = std::ranges::max(rows, {}, &TextRow::size).size();
  std::vector<Span> columns(width, {std::string_view::npos, 0});
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; rows[row].size() == width && column < width; ++column) {
      const Span span = span_of(rows[row][column], texts[row]);
      columns[column] = {std::min(columns[column].begin, span.begin),
                         std::max(columns[column].end, span.end)};
    }
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() == width) continue;
    const Span whole = span_of(texts[row], texts[row]);
    TextRow cells(std::ranges::count_if(columns, [&](Span one) { return one.meets(whole); }));
    for (const std::string_view word : rows[row]) {
      const auto holds = [span = span_of(word, texts[row])](Span one) { return one.meets(span); };
      if (std::ranges::count_if(columns, holds) != 1) return;
      cells[std::ranges::find_if(columns, holds) - columns.begin()] = word;
    }
    if (count_filled(cells) == rows[row].size()) rows[row] = std::move(cells);
  }
}

}  // namespace

TextRow fields_of(std::string_view row) {
  TextRow fields;
  fields.reserve(std::min<std::size_t>(row.size() / 2 + 1, 32));
  bool awaited = true, delimited = false;
  while (!row.empty()) {
    const char c = row[0];
    const std::size_t closing = is_quote(c) ? row.find(c, 1) : std::string_view::npos;
    if (closing != std::string_view::npos) {
      const std::string_view quoted = row.substr(1, closing - 1);
      fields.push_back(quoted == " " ? kGap : quoted);
      row.remove_prefix(closing + 1);
      awaited = false;
    } else if (!is_separator(c)) {
      fields.push_back(take_word(row));
      awaited = false;
    } else {
      if (is_delimiter(c) && awaited) fields.emplace_back();
      if (is_delimiter(c)) awaited = delimited = true;
      row.remove_prefix(1);
    }
  }
  if (awaited && delimited) fields.emplace_back();
  return fields;
}

void settle_blanks(std::vector<TextRow>& rows) {
  // Blanks before the first column and after the last are a margin.
  std::size_t first = std::string_view::npos, end = 0;
  for (const TextRow& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (is_blank(row[column])) continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  const auto is_full = [&](const TextRow& row) { return count_filled(row) == end - first; };
  const bool width_shown = end > 0 && (rows.size() == 1 || std::ranges::any_of(rows, is_full));
  if (!width_shown || std::ranges::any_of(rows, has_mark)) {
    for (TextRow& row : rows) std::erase_if(row, is_blank);
    return;
  }

  // Editors cut the spaces off a line's end. A short row is made up only if other spaces survive.
  const bool spaces_survive = std::ranges::any_of(rows, [&](const TextRow& row) {
    return row.size() <= first || is_blank(row[first]) || (row.size() >= end && !is_full(row));
  });
  for (TextRow& row : rows) {
    if (spaces_survive || row.size() > end) row.resize(end);
    row.erase(row.begin(), row.begin() + first);
    std::ranges::replace_if(row, is_blank, kGap);
  }
}

std::vector<TextRow> rows_of(std::string_view text) {
  TextRow texts = row_texts(text);
  std::ranges::transform(texts, texts.begin(), unwrapped);
  std::size_t solid = 0;  // if each character is a cell, the width of a row that is one word
  if (texts.size() == 1 && !contains_any(text, "/\n")) {
    TextRow words = fields_of(texts[0]);
    if (is_board_with_spaces(texts[0], words)) {
      solid = texts[0].size();
    } else if (are_rows(words)) {
      std::erase_if(words, is_blank);
      texts = std::move(words);
    }
  }
  std::vector<TextRow> rows;
  rows.reserve(texts.size());
  for (const std::string_view row : texts) {
    const TextRow& fields = rows.emplace_back(fields_of(row));
    const std::size_t width = fields.size() == 1 ? count_characters(fields[0]) : 0;
    if (width > 1) solid = std::max(solid, width);
  }
  const auto only_spaces = [](char c) { return !is_delimiter(c) && !is_quote(c); };
  if (solid != 0) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      // B A A C is as good as BAAC, but words that merely add up to a row are not.
      const std::size_t words = count_filled(rows[row]);
      rows[row] = characters_of(texts[row]);
      if (words > 1 && words < solid && count_characters(trim(texts[row])) > solid &&
          count_filled(rows[row]) == solid) {
        std::ranges::replace_if(rows[row], is_blank, kGap);
      }
    }
  } else if (rows.size() > 1 && std::ranges::all_of(text, only_spaces) &&
             std::ranges::none_of(rows, has_mark)) {
    line_up(rows, texts);
  }
  for (TextRow& row : rows) std::ranges::transform(row, row.begin(), without_point);
  settle_blanks(rows);
  return rows;
}

}  // namespace leapslide
