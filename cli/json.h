// Results as JSON. Members are appended straight to a buffer, without braces around them, so that
// a caller can add its own and a batch pays for no tree of values.
#pragma once

#include <span>

#include "cli/language.h"
#include "cli/status.h"

namespace leapslide::cli {

// A JSON string, quotes included. Broken UTF-8 is replaced.
std::string json_string(std::string_view text);

// Takes the buffer's text now and then, so that a long list of moves is never held whole.
using Drain = std::function<void(std::string_view text)>;

// "kind":…,"status":…,"metric":…,"length":…,"moves":[…],"source":…,"expanded":…,"micros":…
void append_result(std::string& out, const Puzzle& puzzle, const Result& result,
                   std::uint64_t micros, bool with_moves, Language into = language(),
                   const Drain& drain = nullptr);

// The result without its moves, then "moves": each legal move, with its "effect" and "distance".
void append_hint(std::string& out, const Puzzle& puzzle, const Hint& hint, std::uint64_t micros,
                 Language into = language(), const Drain& drain = nullptr);

// "status":"error","message":…, or "status":"limit" with the trivial lower bound.
void append_failure(std::string& out, const Failure& failure, Language into = language());
std::string failure_json(const Failure& failure, Language into = language());  // with braces

}  // namespace leapslide::cli
