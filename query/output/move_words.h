// Joins a family's wording of its moves to the program's languages.
#pragma once

#include "cli/language.h"
#include "puzzle/move_wording.h"

namespace leapslide::query {

const MoveWording& wording_of(const Puzzle& puzzle);

// Writes in the program's language, and nothing that could steer a terminal.
MoveWriter move_writer(const Puzzle& puzzle);
MoveReader move_reader(const Puzzle& puzzle);

}  // namespace leapslide::query
