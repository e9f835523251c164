// The positions that a puzzle can reach, and the moves between them.
#pragma once

#include "base/budget.h"

namespace leapslide::pdbgen {

// Gets each node before any edge that names it.
class GraphSink {
 public:
  using Node = std::uint32_t;

  virtual ~GraphSink() = default;
  // `depth` is the fewest moves from the start, which is node 0.
  virtual void node(Node node, const Puzzle& position, Distance depth) = 0;
  virtual void edge(Node from, Node to, const Step& step) = 0;
};

// Breadth first. Pieces of one shape that the goal does not name are interchangeable, but mirror
// images stay apart. Throws LimitError.
void walk_state_graph(const Puzzle& start, Budget& budget, GraphSink& sink);

}  // namespace leapslide::pdbgen
