// The BFS's record of which ranks it has reached, and when.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"

namespace leapslide {

class Ledger {
 public:
  using Visitor = std::function<void(std::span<const RankSet>, unsigned worker)>;

  virtual ~Ledger() = default;

  // Notes candidates for the next layer. Workers may call this at once, and during a visit.
  virtual void offer(std::span<const RankSet> candidates, unsigned worker) = 0;
  // The candidates not reached before become the frontier, at this distance.
  // False if there were none.
  virtual bool advance(Distance distance, unsigned threads) = 0;
  // Shows the frontier in pieces, on up to `threads` threads.
  virtual void visit_frontier(unsigned threads, const Visitor& visit) = 0;
  // Moves the distances into `table`.
  virtual void finish(Table& table) = 0;
};

// Two bits and a value for every rank.
std::unique_ptr<Ledger> make_dense_ledger(Rank size, Budget& budget);
// A record for each rank reached.
std::unique_ptr<Ledger> make_sparse_ledger(Budget& budget);

}  // namespace leapslide
