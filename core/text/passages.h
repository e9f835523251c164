// Finds the position in a text as people type, paste or save it, and accounts for all the rest.
#pragma once

#include <leapslide.h>

namespace leapslide {

inline constexpr std::size_t kMaxTextBytes = 1'000'000;

// What the text around a position says about it.
struct Setting {
  std::string comments;     // all of them, for a notation that gives them a meaning
  bool alone = true;        // else other text stood beside it, and a mere scrap is not the puzzle
  bool has_margin = false;  // blanks were left out, which in a board without gaps may be cells
};

// One way to take a text apart.
struct Passage {
  std::string label, position;
  std::string goal;  // empty unless the text has its own
  Setting setting;
  std::vector<Message> notes;  // what was set aside, and what was taken for the goal
};

// What only the caller knows.
struct Vocabulary {
  bool (*is_format)(std::string_view label);
  bool (*is_name)(std::string_view line);  // of a puzzle; above a position it is a title
};

// At least one way, the likeliest first. With `literal`, a line that could be a title or a row is a
// row. Throws InputError.
std::vector<Passage> passages_of(std::string_view text, const Vocabulary& vocabulary, bool literal);

// The position in the text of a goal. Throws InputError.
Passage goal_passage(std::string_view text, const Vocabulary& vocabulary);

}  // namespace leapslide
