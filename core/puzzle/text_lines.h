// Tells the lines of a puzzle from the titles and comments around it.
#pragma once

#include <string>
#include <string_view>

namespace leapslide {

// What may stand between cells.
inline constexpr std::string_view kSeparators = " \t,;|\"'`\\";

// `text` without blank lines, comments or a title, its lines joined by \n. The first line of the
// title goes to `title`. `is_name` may be null.
std::string drop_prose(std::string_view text, bool (*is_name)(std::string_view),
                       std::string& title);

}  // namespace leapslide
