// Finds a position in what was pasted from a program.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace leapslide {

// The brackets that `text` opens, less those that it closes.
int bracket_balance(std::string_view text);

// What an expression holds: a JSON or JavaScript object as it is, or else a line for each innermost
// list, as `1, 2` and `3, 0` of `np.array([[1, 2], [3, 0]]);`. Nothing unless all that stands
// outside them is the program's own syntax.
std::optional<std::string> content_of_source(std::string_view source);

// Whether `content` is such an object.
bool is_object(std::string_view content);

}  // namespace leapslide
