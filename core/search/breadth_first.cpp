#include "search/node_store.h"

namespace leapslide {

// Nodes are numbered as they are found, so the store is its own queue.
Outcome breadth_first(const SearchState& start, Search& search) {
  NodeStore nodes(start, search, /*use_bounds=*/false);
  std::vector<NodeStore::Node> batch;
  for (NodeStore::Node next = NodeStore::kStart; next < nodes.size();) {
    if (search.should_stop()) return Outcome::kGaveUp;
    search.prove(nodes.depth(next));
    batch.resize(std::min<std::size_t>(nodes.batch_size(nodes.size()), nodes.size() - next));
    for (NodeStore::Node& node : batch) node = next++;
    if (const auto goal = nodes.expand(batch)) {
      search.path = nodes.path_to(*goal);
      return Outcome::kFound;
    }
  }
  return Outcome::kExhausted;
}

}  // namespace leapslide
