#include <map>

#include "base/counted_vector.h"
#include "search/node_store.h"

namespace leapslide {
namespace {

struct Entry {
  NodeStore::Node node;
  Distance depth;  // if the node's is less by now, a later entry has replaced this one
};

// A bucket for each cost. Last in, first out, so that ties go to the line being followed.
using OpenList = std::map<std::uint64_t, CountedVector<Entry>>;

}  // namespace

// A node is opened again whenever a shorter path reaches it, and counts as a goal only when it
// is expanded. So an admissible bound is enough; it need not be consistent.
Outcome a_star(const Cursor& start, Search& search, unsigned weight) {
  NodeStore nodes(start, search, /*use_bounds=*/true);
  OpenList open;
  const auto push = [&](const NodeStore::Child& child) {
    const std::uint64_t cost = child.depth + std::uint64_t{weight} * child.bound;
    open.try_emplace(cost, search.budget).first->second.push_back({child.node, child.depth});
  };
  if (start.bound() != kInfinite) push({NodeStore::kStart, 0, start.bound()});

  std::vector<NodeStore::Node> batch;
  while (!open.empty()) {
    if (search.impatient()) return Outcome::kGaveUp;
    auto& [cost, bucket] = *open.begin();
    if (weight == 1) search.prove(cost);
    batch.clear();
    for (; !bucket.empty() && batch.size() < nodes.batch_size(); bucket.pop_back()) {
      const Entry entry = bucket.back();
      if (entry.depth == nodes.depth(entry.node)) batch.push_back(entry.node);
    }
    if (bucket.empty()) open.erase(open.begin());

    if (const auto goal = nodes.expand(batch)) {
      search.path = nodes.path_to(*goal);
      return Outcome::kFound;
    }
    // Backwards, so that the children of the first parent come out first.
    std::for_each(nodes.children().rbegin(), nodes.children().rend(), push);
  }
  return Outcome::kExhausted;
}

}  // namespace leapslide
