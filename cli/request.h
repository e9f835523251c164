// A puzzle asked for in JSON: a line of a batch, or the body of an HTTP request.
#pragma once

#include <leapslide.h>
#include <nlohmann/json_fwd.hpp>

namespace leapslide::cli {

struct Request {
  std::string id;  // as JSON, to be echoed; empty if there is none
  std::string puzzle, goal, kind;
  Rules rules;

  std::unique_ptr<Puzzle> parse() const { return leapslide::parse(puzzle, {goal, kind, rules}); }
};

// Throws InputError for text that is not JSON, or is nested too deeply.
nlohmann::json parse_json(std::string_view text);

// Null if `object` is none, or has no such member.
const nlohmann::json& member(const nlohmann::json& object, const char* name);

// Overwrites `request` with the members that `object` has: id, puzzle, goal, kind, metric,
// backward, jump_any and max_jump. Others are ignored. A puzzle or goal may be a string, a matrix
// or an object in the parser's notation. Throws InputError, though not before `id` is set.
void read_request(const nlohmann::json& object, Request& request);

}  // namespace leapslide::cli
