#include "cli/text.h"

#include <utf8proc.h>

#include <algorithm>

#include "text/characters.h"

namespace leapslide::cli {
namespace {

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code;  // negative for a byte that is not UTF-8
};

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &code);
  const std::string_view bytes = text.substr(0, std::max<utf8proc_ssize_t>(size, 1));
  text.remove_prefix(bytes.size());
  return {bytes, code};
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const utf8proc_int32_t code = take_character(text).code;
    // ASCII spares the page faults of Unicode's tables.
    width += code < 0x80 ? 1 : utf8proc_charwidth(code);
  }
  return width;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
    return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const auto [bytes, code] = take_character(text);
    const bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    safe += code == '\n' || code == '\t' ? " " : control ? "\uFFFD" : bytes;
  }
  return safe;
}

std::string excerpt(std::string_view text) { return printable(leapslide::excerpt(text)); }

std::string xml_text(std::string_view text) {
  std::string safe;
  const std::string shown = printable(text);
  for (std::string_view rest = shown; !rest.empty();) {
    const auto [bytes, code] = take_character(rest);
    // The others that XML forbids are control characters, or surrogates, which are not UTF-8.
    const bool forbidden = code == 0xFFFE || code == 0xFFFF;
    safe += code == '&'   ? "&amp;"
            : code == '<' ? "&lt;"
            : code == '>' ? "&gt;"
            : forbidden   ? "\uFFFD"
                          : bytes;
  }
  return safe;
}

std::string shell_quoted(std::string_view word) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) || std::string_view("-_./:,=+@%").find(letter) != std::string::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, plain)) return std::string(word);
  return '\'' + join(split(word, '\''), R"('\'')") + '\'';
}

std::string tabulate(const Rows& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t spare = widths[column] - display_width(row[column]);
      const std::size_t before = alignment[column] == 'r' ? spare : 0;
      lines.append(before, ' ').append(row[column]).append(spare - before + 2, ' ');
    }
    lines.erase(lines.find_last_not_of(' ') + 1) += '\n';
  }
  return lines;
}

}  // namespace leapslide::cli
