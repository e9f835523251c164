// Reads frog puzzles; docs/notation.md lists the forms.
#pragma once

#include "puzzle/notation.h"

namespace leapslide::frogs {

extern const Notation kNotation;

}  // namespace leapslide::frogs
