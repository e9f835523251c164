// Results and moves in words.
#pragma once

#include <array>

#include "cli/arguments.h"
#include "cli/language.h"
#include "cli/status.h"
#include "puzzle/problem.h"

namespace leapslide::query {

std::string counted_moves(std::size_t number);  // 1 move, 2 moves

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

// How the first line of a solution begins.
Message solution_heading();
// One line: the verdict, and how it was reached.
std::string summary(const Puzzle& puzzle, const Result& result, std::uint64_t micros);

std::string readable_time(std::uint64_t micros);

// Tells the user which pdbgen command would speed this puzzle up, if any would.
void advise(const cli::Arguments& arguments, const Result& result);
// Ends a command that printed `result`: names the limit reached, advises, and gives the status.
cli::Exit conclude(const cli::Arguments& arguments, const Result& result);

}  // namespace leapslide::query
