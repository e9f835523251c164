// Reads boards of numbered tiles; docs/tiles.md lists the forms.
#pragma once

#include "puzzle/notation.h"
#include "tiles/notation.h"

namespace leapslide::tiles {

extern const Notation kNotation;

// The numbers on a board of this shape. Throws InputError.
Numbering read_numbers(const Text& text, Shape shape);

}  // namespace leapslide::tiles
