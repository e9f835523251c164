// Takes the titles and remarks off the lines of one position.
#pragma once

#include <span>

#include "text/lines.h"
#include "text/passages.h"

namespace leapslide {

// Gives the lines that are left, and adds a note for each thing set aside. Throws InputError where
// a line could be either, unless `literal`.
std::span<Line> without_prose(std::span<Line> lines, const Vocabulary& vocabulary, bool literal,
                              std::vector<Message>& notes);

}  // namespace leapslide
