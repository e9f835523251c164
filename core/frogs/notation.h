// Reads frog puzzles; docs/notation.md lists the forms.
#pragma once

#include "frogs/row.h"
#include "puzzle/text.h"

namespace leapslide::frogs {

Match recognise(const Text& text);

struct Rows {
  Row start;
  Row goal;  // has the same frogs and gaps, or is empty if `goal` was
};

// Throws InputError.
Rows read_rows(const Text& text, std::string_view goal, std::vector<Message>& notes);

}  // namespace leapslide::frogs
