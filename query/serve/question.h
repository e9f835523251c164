// The body of a request, read.
#pragma once

#include <leapslide.h>

#include "cli/language.h"

namespace leapslide::serve {

struct Question {
  std::string id;  // as JSON, to be echoed; empty if there is none
  cli::Language language = cli::language();
  std::unique_ptr<Puzzle> puzzle;  // with the moves of "after" made
  std::vector<Step> played;        // those moves
  double seconds = 0;              // 0: the server's limit
  bool length_only = false, any = false;
  double weight = 1;
  Distance length = 0;  // of a random puzzle
};

// Throws InputError, though not before the id and the language are set.
// The puzzle is only ever text or a built-in name, never a file.
void read_question(std::string_view body, Question& question);

}  // namespace leapslide::serve
