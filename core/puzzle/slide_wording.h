// The words for a named piece that slides along a path, for the families that have such moves:
// its name, perhaps its (row,column), and then words for directions or one run of UDLR.
#pragma once

#include "puzzle/move_wording.h"

namespace leapslide {

// What to call a piece after its name, if anything.
using RoleOf = std::optional<Message> (*)(const Piece& piece, const Picture& picture);

MoveWriter slide_writer(const Puzzle& puzzle, Translator translator, RoleOf role_of = nullptr);

// Reads the parts of a slide. A family puts them together.
class SlideReader {
 public:
  SlideReader(const Picture& picture, Translator chinese);

  const std::string& longest_name() const { return names_.front(); }
  std::optional<std::string> take_name(MoveText& text) const;
  // The rest of a move of `piece`, whose place and path may both be missing.
  std::optional<WrittenMove> take_place_and_path(MoveText& text, std::string piece) const;

 private:
  std::string take_path(MoveText& text) const;

  std::vector<std::string> names_;  // the longest first, as one name may begin with another
  std::array<std::array<std::string, 4>, 4> directions_;  // the words for each
};

}  // namespace leapslide
