#include "text/source.h"

#include "text/characters.h"

namespace leapslide {
namespace {

bool opens(char c) { return c == '[' || c == '{' || c == '('; }
bool closes(char c) { return c == ']' || c == '}' || c == ')'; }
bool in_identifier(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.'; }
bool is_filler(char c) { return c == ' ' || c == '\t' || c == '\n' || c == ',' || c == ';'; }

// Drops `new int[5][4]`, and calls such as `np.array(` with their other arguments.
std::string_view without_wrappers(std::string_view source) {
  for (source = trim(source); source.ends_with(';');) source.remove_suffix(1);
  if (source.starts_with("new ")) return source.substr(std::min(source.find('{'), source.size()));
  const std::size_t name = std::ranges::find_if_not(source, in_identifier) - source.begin();
  if (name < 2 || !is_letter(source[0]) || !source.substr(name).starts_with('(') ||
      !source.ends_with(')')) {
    return source;
  }
  const std::string_view arguments = trim(source.substr(name + 1, source.size() - name - 2));
  const std::size_t end = arguments.find_last_of("]}") + 1;
  const std::string_view others = arguments.substr(end);
  return end > 0 && (others.empty() || contains(others, "dtype")) ? arguments.substr(0, end)
                                                                  : source;
}

}  // namespace

int bracket_balance(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, opens) - std::ranges::count_if(text, closes));
}

bool is_object(std::string_view content) {
  const std::size_t brace = content.find_first_not_of("[ \t\n");
  return brace != std::string_view::npos && content[brace] == '{' &&
         content.find(':', brace) < content.find('}', brace);
}

std::optional<std::string> content_of_source(std::string_view source) {
  source = without_wrappers(source);
  if (is_object(source)) return std::string(source);
  if (source.empty() || !opens(source[0]) || bracket_balance(source) != 0) return std::nullopt;
  std::string rows;
  for (char before = ' '; !source.empty();) {
    const auto bracket = std::ranges::find_if(source, [](char c) { return opens(c) || closes(c); });
    const std::string_view between(source.begin(), bracket);
    const char after = bracket == source.end() ? ' ' : *bracket;
    source.remove_prefix(std::min(between.size() + 1, source.size()));
    if (opens(before) && closes(after)) {
      if (!rows.empty()) rows += '\n';
      // A long list wraps wherever the line is full, so its line ends mean nothing.
      const bool list = std::ranges::any_of(between, is_delimiter) || !rows.empty();
      for (const char c : trim(between)) rows += c == '\n' && list ? ' ' : c;
    } else if (!std::ranges::all_of(between, is_filler)) {
      return std::nullopt;
    }
    before = after;
  }
  return rows;
}

}  // namespace leapslide
