// Finds a puzzle in what was pasted from a program.
#pragma once

#include <string>
#include <string_view>

namespace leapslide {

// The JSON or JavaScript object, or the list of them, in `source`; empty if it has none.
std::string_view find_object(std::string_view source);

// The innermost bracketed lists of `source`, joined by /. The declaration around them is dropped:
// `int[][] b = {{1, 2}, {3, 0}};` has the rows `1, 2` and `3, 0`. Throws InputError.
std::string rows_of_source(std::string_view source);

}  // namespace leapslide
