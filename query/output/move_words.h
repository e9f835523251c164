// Moves in words.
#pragma once

#include <array>
#include <map>

#include "cli/language.h"
#include "puzzle/model.h"

namespace leapslide::query {

std::array<Message, 4> direction_words();  // in the order of kPathLetters

// What players of Huarong Dao call the 2x2 block, the two dominoes and a single.
std::array<Message, 4> role_words();

// Describes the moves of one puzzle. Rows, columns and stones count from 1.
class MoveWriter {
 public:
  explicit MoveWriter(const Puzzle& puzzle);
  std::string operator()(const Step& step) const;

 private:
  struct Label {
    std::string text;
    bool shared = false;  // several pieces have this name, so a move must say which
  };

  unsigned columns_;
  std::map<std::string, Label> labels_;
  std::array<std::string, 4> directions_;
};

}  // namespace leapslide::query
