// Text as terminals and shells see it.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "text/characters.h"

namespace leapslide::cli {

using leapslide::trim;
std::vector<std::string_view> split(std::string_view text, char separator);

// fmt::join would copy from the null pointer of an empty view.
template <class Parts>
std::string join(const Parts& parts, std::string_view separator) {
  std::string joined;
  for (std::string_view before; const auto& part : parts) {
    joined.append(before).append(part);
    before = separator;
  }
  return joined;
}

// The columns that `text` takes on a terminal: two for a Chinese character.
std::size_t display_width(std::string_view text);
// `text` with control characters and broken UTF-8 replaced, so that it cannot steer a terminal.
std::string printable(std::string_view text);
// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);
// `printable`, for the content of an XML element: escaped, and with what XML forbids replaced.
std::string xml_text(std::string_view text);

// One word for a POSIX shell.
std::string shell_quoted(std::string_view word);

// Lines of aligned columns. `alignment` has an l or an r for each column.
using Rows = std::vector<std::vector<std::string>>;
std::string tabulate(const Rows& rows, std::string_view alignment);

}  // namespace leapslide::cli
