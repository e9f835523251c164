// The backward breadth-first search that generates every table.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"

namespace leapslide {

// The distance from each rank of `space` to its nearest goal. The result depends on the space
// alone, not on the threads or the CPU. Throws LimitError.
Table find_distances(const Space& space, Budget& budget);

// The table as it is stored: the distances, or what a condensed space keeps of them.
Table generate(const Space& space, Budget& budget);

class ReachedSet;

// A table of `space` with no layers and no values yet.
Table empty_table(const Space& space);

// The search itself. It adds each layer's count to `census`. If that has layers already, `reached`
// must hold them, and have the next one as its candidates.
void search_backward(const Space& space, ReachedSet& reached, Census& census, Budget& budget);

}  // namespace leapslide
