// How a family says its moves, reads them back and judges them.
#pragma once

#include "base/message.h"
#include "puzzle/move_text.h"

namespace leapslide {

// Puts a family's words into one of the front end's languages.
struct Translator {
  std::string (*translate)(const Message& words);
  std::string (*show_name)(std::string_view piece);  // makes a user's name for it safe to print
  bool into_chinese;
};

// A move as someone wrote it. Nothing about it has been checked against the position.
struct WrittenMove {
  std::string piece;                         // empty if only `place` says which
  std::optional<std::array<Cell, 2>> place;  // row and column, from 0
  std::string path;                          // of UDLR
  std::optional<Cell> landing;               // for a piece that jumps, in place of a path
};

// Writes one step, or the steps of one push. Rows, columns and stones count from 1.
using MoveWriter = std::function<std::string(std::span<const Step> push)>;

struct MoveReader {
  // Takes one move off the front of the text. Gives nothing if it cannot be read.
  std::function<std::optional<WrittenMove>(MoveText& text)> read;
  std::string example;  // to show the user then
};

using Foul = std::optional<Message>;  // why a move is illegal; nothing if it is legal

// A writer or a reader serves every position of the puzzle that it was made for.
struct MoveWording {
  MoveWriter (*writer)(const Puzzle& puzzle, Translator translator);
  // Reads both English and Chinese.
  MoveReader (*reader)(const Puzzle& puzzle, Translator chinese);
  // Plays the move unless it is a foul. Throws InputError if it does not say what move is meant.
  Foul (*play)(Puzzle& position, const WrittenMove& move);
  std::span<const std::string_view> filler;  // words to skip, besides those that MoveText skips
  // How many of these steps, from the first, a hand makes at once. If it is null, always one.
  std::size_t (*push_size)(std::span<const Step> steps) = nullptr;
};

// For a move that is written as another family's.
[[noreturn]] inline void refuse_foreign_move() {
  throw InputError(say("these moves are for another kind of puzzle"));
}

}  // namespace leapslide
