// The retrograde BFS's record of which ranks it has reached, and at what distance.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"

namespace leapslide {

// A loop whose steps take nanoseconds checks its budget once in so many.
inline constexpr std::uint64_t kStepsPerCheck = 1 << 14;

class ReachedSet {
 public:
  using Visitor = std::function<void(std::span<const RankSet> batch, unsigned worker)>;

  virtual ~ReachedSet() = default;

  // Notes candidates for the next layer. Workers may call this at once, and during a visit.
  virtual void offer(std::span<const RankSet> candidates, unsigned worker) = 0;
  // The candidates not reached before become the frontier, at this distance.
  // False if there were none.
  virtual bool advance(Distance distance, unsigned threads) = 0;
  // Shows the frontier in batches, on up to `threads` threads.
  virtual void visit_frontier(unsigned threads, const Visitor& visit) = 0;
  // Moves the distances into `table`, whose census must be complete.
  virtual void finish(Table& table) = 0;
  // Adds up a count over the processes that share the ranks.
  virtual std::uint64_t total(std::uint64_t own) { return own; }
};

// Keeps two bits and a distance for every rank.
std::unique_ptr<ReachedSet> make_dense_reached_set(Rank size, Budget& budget);

// Keeps the two bits but no distances. Instead `advance` shows each new frontier to `record`, in
// one ascending batch for each chunk.
std::unique_ptr<ReachedSet> make_two_bit_reached_set(Rank size, Budget& budget,
                                                     ReachedSet::Visitor record);
std::uint64_t two_bit_set_bytes(Rank size, unsigned threads);

// Keeps an entry for each rank that is reached, and nothing for the others.
std::unique_ptr<ReachedSet> make_sparse_reached_set(Budget& budget);

struct [[gnu::packed]] SparseEntry {
  Rank rank;
  Distance distance;
};
// Fills a sparse table, whose census must be complete, from lists that each ascend by rank.
void merge_entries(std::vector<std::span<const SparseEntry>> lists, Table& table,
                   const Budget& budget);

}  // namespace leapslide
