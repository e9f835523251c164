// Judges a written slide by the rules, trusting nothing that it says.
#pragma once

#include "puzzle/move_wording.h"

namespace leapslide {

// Plays a move of `piece`, which is in `picture` of `position`, unless it is a foul.
using PlayPiece = Foul (*)(Puzzle& position, const Picture& picture, const Piece& piece,
                           std::string_view path);

// The usual way: every cell of the path must be free, and the metric must count it as one move.
Foul play_along_path(Puzzle& position, const Picture& picture, const Piece& piece,
                     std::string_view path);

// Finds the piece that `move` means, and hands it to `play`.
Foul play_slide(Puzzle& position, const WrittenMove& move, PlayPiece play);

}  // namespace leapslide
