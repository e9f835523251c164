// Answers as JSON: results, hints and failures. Their members are appended straight to a buffer,
// without braces, since a tree of values would take a batch longer than the solving does.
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

// Whether the best solution in hand begins with this step.
bool begins_solution(const Hint& hint, const Step& step);

// ,"count":… from decimal digits, as the number may not fit in 64 bits.
void append_count(std::string& out, std::string_view digits);

// Writes ,"boards":[…] in pieces, as it can be far larger than the moves: the start, and the
// position after each step.
void write_boards(const Puzzle& start, std::span<const Step> steps, const Drain& write);

// "id":…, with an id that is JSON already.
void append_id(std::string& out, std::string_view id);
// ,"line":… for the line of a batch that failed.
void append_line_number(std::string& out, std::uint64_t line);

// "status":"error","message":…, or "status":"limit" with the trivial lower bound.
void append_failure(std::string& out, const Failure& failure, Language into = language());
std::string failure_json(const Failure& failure, Language into = language());  // with braces

}  // namespace leapslide::cli
