#include "puzzle/text_source.h"

#include "base/message.h"
#include "puzzle/text.h"

namespace leapslide {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

// The length of the comment at `position`, or 0. A # is a wall unless it follows punctuation.
std::size_t comment_size(std::string_view source, std::size_t position) {
  const std::string_view rest = source.substr(position);
  if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
  if (!rest.starts_with("# ")) return 0;
  const std::string_view before = source.substr(0, position);
  const std::size_t last = before.find_last_not_of(" \t");
  const bool comment =
      last == kNowhere || before[last] == '\n' ||
      (last + 1 < position && std::string_view(",[]()").find(before[last]) != kNowhere);
  return comment ? std::min(rest.find('\n'), rest.size()) : 0;
}

}  // namespace

std::string_view find_object(std::string_view source) {
  const std::size_t brace = source.find('{');
  const std::size_t colon = source.find(':', brace);
  if (colon == kNowhere || source.find_first_of("}#", brace) < colon) return {};
  source.remove_prefix(std::min(source.find('['), brace));
  return source.substr(0, std::min(source.find_last_of("]}"), source.size() - 1) + 1);
}

std::string rows_of_source(std::string_view source) {
  std::string rows, row;
  std::size_t count = 0;
  bool in_row = false, assigned = false;
  const auto refuse = [&] {
    throw InputError(say("row {}: its brackets do not match; put each row in one pair", count + 1));
  };
  for (std::size_t i = 0; i < source.size(); ++i) {
    const char c = source[i];
    if (const std::size_t comment = c == '/' || c == '#' ? comment_size(source, i) : 0) {
      i += comment - 1;
    } else if (c == '=' && !assigned) {  // what came before declares a variable: int b[5][4]
      rows.clear();
      row.clear();
      count = 0;
      in_row = false;
      assigned = true;
    } else if (c == '[' || c == '{' || c == '(') {
      if (in_row && std::ranges::any_of(row, is_digit)) refuse();
      row.clear();
      in_row = true;
    } else if (c == ']' || c == '}' || c == ')') {
      if (row.find_first_not_of(' ') != kNowhere) rows.append(count++ > 0 ? "/" : "").append(row);
      row.clear();
      in_row = false;
    } else if (!in_row) {
      if (count > 0 && is_digit(c)) refuse();
    } else if (c == ' ' && (row.ends_with('\'') || row.ends_with('"')) &&
               source.substr(i + 1).starts_with(row.back())) {
      row += '.';  // ' ' is an empty cell
    } else {
      row += c == '\n' ? ' ' : c;
    }
  }
  if (in_row) refuse();
  return rows;
}

}  // namespace leapslide
