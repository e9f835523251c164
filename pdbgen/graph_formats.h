// Prints a puzzle's state graph as it is found.
#pragma once

#include "base/budget.h"

namespace leapslide::pdbgen {

void print_graphml(const Puzzle& start, Budget& budget);
void print_dot(const Puzzle& start, Budget& budget);

}  // namespace leapslide::pdbgen
