// The backward breadth-first search that generates every table.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"

namespace leapslide {

// The distance from each rank of `space` to its nearest goal. The result depends on the space
// alone, not on the threads or the CPU. Throws LimitError.
Table find_distances(const Space& space, Budget& budget);

// What is kept of the distances of a graded space.
void write_grades(std::span<const std::uint8_t> values, std::uint8_t* out);

// The table as it is stored: the distances, or for a graded space their grades.
Table generate(const Space& space, Budget& budget);

class ReachedSet;

// The search itself. It adds each layer's count to `census`. If that has layers already, `reached
// set` must have reached them, and hold the next one as its candidates.
void search_backward(const Space& space, ReachedSet& reached, Census& census, Budget& budget);

}  // namespace leapslide
