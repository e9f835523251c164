// A puzzle asked for in JSON: a line of a batch, or the body of an HTTP request.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "cli/fields.h"

namespace leapslide::cli {

inline constexpr unsigned kMaxNesting = 32;

// Throws InputError for text that is not JSON, or is nested too deeply.
nlohmann::json parse_json(std::string_view text);

// Null if `object` is none, or has no such member.
const nlohmann::json& member(const nlohmann::json& object, const char* name);

// Overwrites `request` with the members of `object` that are headings. Others are ignored, unless
// they nearly name a rule. A puzzle or goal may be a string, a matrix or an object in the parser's
// notation. Throws InputError, though not before `id` is set.
void read_request(const nlohmann::json& object, Request& request);

}  // namespace leapslide::cli
