#include "pdbgen/state_graph.h"

#include <deque>
#include <unordered_map>

#include "puzzle/problem.h"

namespace leapslide::pdbgen {

// Nodes are known by their text, because a family's own keys may join mirror images.
void walk_state_graph(const Puzzle& start, Budget& budget, GraphSink& sink) {
  std::unordered_map<std::string, GraphSink::Node> seen;
  std::deque<std::pair<std::unique_ptr<Puzzle>, Distance>> queue;
  // Estimates, since neither a position nor the map tells its size.
  const std::uint64_t text_bytes = start.notation().size();
  const std::uint64_t node_bytes = 96 + text_bytes, position_bytes = 1024 + 16 * text_bytes;
  Reservation held(budget);

  const auto reach = [&](std::unique_ptr<Puzzle> position, Distance depth) {
    const auto [entry, is_new] =
        seen.try_emplace(problem_of(*position).nameless_notation(), seen.size());
    if (is_new) {
      sink.node(entry->second, *position, depth);
      held.resize(seen.size() * node_bytes + (queue.size() + 1) * position_bytes);
      queue.emplace_back(std::move(position), depth);
    }
    return entry->second;
  };
  for (GraphSink::Node from = reach(start.clone(), 0); !queue.empty(); ++from, queue.pop_front()) {
    budget.check();
    const auto& [position, depth] = queue.front();
    for (const Move move : position->legal_moves()) {
      std::unique_ptr<Puzzle> next = position->clone();
      const Step step = next->play(move).value();
      sink.edge(from, reach(std::move(next), depth + 1), step);
    }
  }
}

}  // namespace leapslide::pdbgen
