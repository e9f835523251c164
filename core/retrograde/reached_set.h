// The BFS's record of which ranks it has reached, and when.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"

namespace leapslide {

// How often a loop of steps that each take nanoseconds looks at the clock.
inline constexpr std::uint64_t kStepsPerCheck = 1 << 14;

class ReachedSet {
 public:
  using Visitor = std::function<void(std::span<const RankSet>, unsigned worker)>;

  virtual ~ReachedSet() = default;

  // Notes candidates for the next layer. Workers may call this at once, and during a visit.
  virtual void offer(std::span<const RankSet> candidates, unsigned worker) = 0;
  // The candidates not reached before become the frontier, at this distance.
  // False if there were none.
  virtual bool advance(Distance distance, unsigned threads) = 0;
  // Shows the frontier in pieces, on up to `threads` threads.
  virtual void visit_frontier(unsigned threads, const Visitor& visit) = 0;
  // Moves the distances into `table`, which has its census.
  virtual void finish(Table& table) = 0;
  // Adds up a count over the processes that share the ranks.
  virtual std::uint64_t total(std::uint64_t own) { return own; }
};

// Two bits and a value for every rank.
std::unique_ptr<ReachedSet> make_dense_reached_set(Rank size, Budget& budget);
// A stretch is 2^kStretchBits neighbouring groups.
inline constexpr unsigned kStretchBits = 14;
// Two bits alone. It keeps no distances: `advance` shows each new frontier to `record`, in one
// ascending piece for each stretch.
std::unique_ptr<ReachedSet> make_two_bit_reached_set(Rank size, Budget& budget,
                                                     ReachedSet::Visitor record);
std::uint64_t two_bit_ledger_bytes(Rank size, unsigned threads);
struct [[gnu::packed]] Reached {
  Rank rank;
  Distance distance;
};
// Gives a sparse table, which has its census, the entries of runs that each ascend.
void merge_runs(std::vector<std::span<const Reached>> runs, Table& table, const Budget& budget);

// A record for each rank reached.
std::unique_ptr<ReachedSet> make_sparse_reached_set(Budget& budget);

}  // namespace leapslide
