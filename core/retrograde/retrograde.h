// The backward breadth-first search that generates every table.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"

namespace leapslide {

// The distance from each rank of `space` to its nearest goal. The result depends on the space
// alone, not on the threads or the CPU. Throws LimitError.
Table generate(const Space& space, Budget& budget);

// The memory that `generate` needs for a dense space whose distances fit in a byte.
constexpr std::uint64_t generation_bytes(Rank size) { return size + size / 4 + size / 128; }

}  // namespace leapslide
