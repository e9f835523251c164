// Plays a path by the rules themselves, so that no fault in a table or a search goes unseen.
#pragma once

#include <span>

#include "base/budget.h"

namespace leapslide {

// Throws std::logic_error unless the path is a solution. A limit stops only a very long one, so
// that the best solution in hand can still be given after it.
std::vector<Step> replay(const Puzzle& puzzle, std::span<const Move> path, bool keep_steps,
                         const Budget& budget);

std::vector<Move> moves_of(std::span<const Step> steps);

// For a path that comes from outside.
bool is_solution(const Puzzle& puzzle, std::span<const Move> path);

}  // namespace leapslide
