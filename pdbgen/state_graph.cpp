#include "pdbgen/state_graph.h"

#include <deque>

#include "base/counted_vector.h"
#include "base/key_set.h"
#include "puzzle/model.h"

namespace leapslide::pdbgen {
namespace {

// Numbers positions by their text, because a family's own keys may join mirror images.
class Numbering {
 public:
  explicit Numbering(Budget& budget) : starts_(1, 0, budget), texts_(budget) {}

  // The position's number, and whether it is new.
  std::pair<GraphSink::Node, bool> insert(const Puzzle& position) {
    const std::string line = writing_of(position).nameless_notation() += '\n';
    const Word hash = std::hash<std::string>()(line), start = texts_.size();
    const KeySet::Index known = starts_.find_if(hash, [&](KeySet::Index index) {
      return std::string_view(texts_.data(), start).substr(*starts_.key(index)).starts_with(line);
    });
    if (known != KeySet::kAbsent) return {known, false};
    texts_.insert(texts_.end(), line.begin(), line.end());
    return {starts_.add(&start, hash), true};
  }

 private:
  KeySet starts_;  // where each one's line begins
  CountedVector<char> texts_;
};

}  // namespace

void walk_state_graph(const Puzzle& start, Budget& budget, GraphSink& sink) {
  Numbering seen(budget);
  std::deque<std::pair<std::unique_ptr<Puzzle>, Distance>> queue;
  // An estimate, since a position does not tell its size.
  const std::uint64_t position_bytes = 1024 + 16 * start.notation().size();
  Reservation queued(budget);

  const auto reach = [&](std::unique_ptr<Puzzle> position, Distance depth) {
    const auto [node, is_new] = seen.insert(*position);
    if (is_new) {
      sink.node(node, *position, depth);
      queued.resize((queue.size() + 1) * position_bytes);
      queue.emplace_back(std::move(position), depth);
    }
    return node;
  };
  for (GraphSink::Node from = reach(start.clone(), 0); !queue.empty(); ++from, queue.pop_front()) {
    const auto& [position, depth] = queue.front();
    for (const Move move : position->legal_moves()) {
      budget.check();
      std::unique_ptr<Puzzle> next = position->clone();
      const Step step = next->play(move).value();
      sink.edge(from, reach(std::move(next), depth + 1), step);
    }
  }
}

}  // namespace leapslide::pdbgen
