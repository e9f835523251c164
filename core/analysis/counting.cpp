// Walks forward a layer at a time, and gives each position the sum of the ways to its parents.
// Positions that differ by a symmetry, or by which of two like pieces is where, have equally many
// ways on from there; so they may be merged, their ways added, and the total stays exact.
#include "analysis/counting.h"

#include <boost/container_hash/hash.hpp>
#include <boost/multiprecision/cpp_int.hpp>

#include <unordered_map>
#include <utility>

#include "base/pacer.h"
#include "solver/job.h"

#ifndef __clang__
#pragma GCC diagnostic ignored "-Wrestrict"  // GCC 12 sees an overlap in any assigned literal
#endif

namespace leapslide {
namespace {

using Count = boost::multiprecision::cpp_int;
using Key = std::vector<Word>;

// The moves come from the puzzle, since a search state may skip all but one order of independent
// moves.
struct Node {
  std::unique_ptr<Puzzle> position;
  std::unique_ptr<SearchState> state;
  Count ways;
};
using Layer = std::unordered_map<Key, Node, boost::hash<Key>>;

class Counter {
 public:
  Counter(const Puzzle& puzzle, JobTables& tables, Budget& budget, bool exact)
      : puzzle_(puzzle),
        tables_(tables),
        budget_(budget),
        exact_(exact),
        pacer_(budget),
        held_(budget) {}

  // Nothing if the plan's node limit runs out first.
  std::optional<Count> count(SearchPlan plan, Distance length) {
    Layer previous, current, next;
    const Key start = key_of(*plan.state);
    node_bytes_ = kNodeBytes + kBytesPerKeyWord * start.size();
    current[start] = {puzzle_.clone(), std::move(plan.state), 1};
    for (Distance left = length; left > 0; --left) {
      for (auto& [key, node] : current) {
        held_.resize((previous.size() + current.size() + next.size()) * node_bytes_);
        if (++expanded_ % kNodesPerReport == 0) budget_.report({{}, length, expanded_});
        if (plan.node_limit != 0 && expanded_ > length + plan.node_limit / kSearchNodesPerNode)
          return {};
        expand(node, left - 1, {&previous, &current}, next);
      }
      previous = std::exchange(current, std::exchange(next, {}));
    }
    Count total = 0;
    for (const auto& [key, node] : current) {
      if (node.position->at_goal()) total += node.ways;
    }
    return total;
  }

 private:
  // Generous guesses, since only the family knows what its puzzles and search states hold.
  static constexpr std::uint64_t kNodeBytes = 4096, kBytesPerKeyWord = 512;
  static constexpr std::uint64_t kSearchNodesPerNode = 8, kNodesPerReport = 256;
  static constexpr std::uint64_t kWorkPerKeyWord = 32;  // a child is a copy of all its cells

  static Key key_of(const SearchState& state) {
    Key key(state.key_words());
    state.key(key.data());
    return key;
  }

  // Adds the children that may still be within `left` moves of the goal.
  void expand(Node& node, Distance left, std::array<const Layer*, 2> behind, Layer& next) {
    for (const Move move : node.position->legal_moves()) {
      node.state->apply(move);
      Key key = key_of(*node.state);
      pacer_.spend(kWorkPerKeyWord * key.size());
      if (const auto known = next.find(key); known != next.end()) {
        known->second.ways += node.ways;
      } else if (!behind[0]->contains(key) && !behind[1]->contains(key) &&
                 node.state->heuristic() <= left) {
        std::unique_ptr<Puzzle> child = node.position->clone();
        child->play(move);
        if (!exact_ || stored_distance(*child) == left) {
          held_.grow(node_bytes_);
          next[std::move(key)] = {std::move(child), node.state->clone(), node.ways};
        }
      }
      node.state->undo(move);
    }
  }

  Distance stored_distance(const Puzzle& position) {
    const std::optional<ExactEntry> entry = abstractions_of(position).find_exact(tables_);
    if (!entry) throw std::logic_error("a move led out of an exact table");
    return entry->table->at(entry->ranker->rank());
  }

  const Puzzle& puzzle_;
  JobTables& tables_;
  Budget& budget_;
  bool exact_;
  Pacer pacer_;
  Reservation held_;
  std::uint64_t node_bytes_ = 0, expanded_ = 0;
};

}  // namespace

std::string count_solutions(const Solver& solver, const Puzzle& puzzle, const Result& result,
                            const Limits& limits) {
  if (result.status == Status::kUnsolvable) return "0";
  Budget budget(limits);
  JobTables tables(solver.engine(), budget);
  const Reservation solution(budget, result.steps.size() * sizeof(Step));
  // Held to the end, so that its index is not built again for each position.
  const std::optional<ExactEntry> entry = abstractions_of(puzzle).find_exact(tables);
  const bool exact = entry.has_value();
  const auto bounds = exact ? std::vector<std::string_view>() : usable_bounds(puzzle, {});
  for (unsigned attempt = 0;; ++attempt) {
    SearchPlan plan = abstractions_of(puzzle).plan(tables, bounds, attempt);
    if (const auto count =
            Counter(puzzle, tables, budget, exact).count(std::move(plan), result.length)) {
      return count->str();
    }
  }
}

}  // namespace leapslide
