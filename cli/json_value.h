// JSON as a tree of values, for all output but answers, which have a faster writer in cli/json.h.
#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace leapslide::cli {

using Json = nlohmann::ordered_json;  // keeps members in the order in which they are added

// On one line, with no line end. Broken UTF-8 is replaced.
std::string json_text(const Json& value);
// The same as a line on stdout.
void print_line(const Json& value);

// Appends the members of `object`, without its braces, as the writers in cli/json.h do.
void append_members(std::string& out, const Json& object);
// The object whose members those writers appended.
Json object_of(std::string_view members);

// Takes the quotes off the value of each member called `name`. The library has no fixed number of
// decimals, so such a number is given to it as a string.
void unquote_numbers(std::string& text, std::string_view name);

}  // namespace leapslide::cli
