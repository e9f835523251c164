#include "retrograde/proof.h"

#include "base/parallel.h"

namespace leapslide {
namespace {

// Shares the ranks out in stretches. `work` gets the calling thread's own `State`, which is made
// from a reader, and the stretch. Returns the states.
template <class State, class Work>
std::vector<std::unique_ptr<State>> sweep(const Space& space, const ReaderFactory& make_reader,
                                          Budget& budget, Work work) {
  constexpr Rank kLeastStretch = 1 << 16, kMostStretches = 1 << 16;
  const Rank size = space.size(), stretch = std::max(kLeastStretch, size / kMostStretches + 1);
  const std::size_t stretches = size / stretch + (size % stretch != 0);
  const std::string name = space.spec().name;
  std::vector<std::unique_ptr<State>> states(std::min<std::size_t>(budget.threads(), stretches));
  for (auto& state : states) state = std::make_unique<State>(space, make_reader());
  parallel_for(stretches, budget.threads(), [&](std::size_t index, unsigned worker) {
    const Rank begin = index * stretch;
    budget.report({.table = name, .done = begin, .total = size});
    work(*states[worker], begin, begin + std::min(stretch, size - begin));
  });
  return states;
}

class Counter {
 public:
  Counter(const Space& space, std::unique_ptr<TableReader> table)
      : space_(space), table_(std::move(table)) {}

  void count(Rank begin, Rank end) {
    table_->scan(begin, end, [&](Rank rank, Distance distance) {
      if (distance >= by_distance.size()) by_distance.resize(distance + 1);
      by_distance[distance] += space_.positions_in(RankSet::of(rank));
    });
  }

  std::vector<std::uint64_t> by_distance;

 private:
  const Space& space_;
  std::unique_ptr<TableReader> table_;
};

// Checks each rank that it is given or sent.
class Prover final : public RankSink {
 public:
  Prover(const Space& space, std::unique_ptr<TableReader> table)
      : space_(space), table_(std::move(table)) {}

  void check_every_rank(Rank begin, Rank end) {
    for (Rank rank = begin; rank < end; ++rank) check(rank, table_->at(rank));
  }

  // For a space too large to walk. A rank that the table wrongly leaves out is a goal, or leads
  // to one that it lists: so it is enough to look among the goals and the predecessors.
  void check_around_solvable(Rank begin, Rank end) {
    if (begin == 0) space_.goals(*this);
    table_->scan(begin, end, [&](Rank rank, Distance distance) {
      check(rank, distance);
      const RankSet one = RankSet::of(rank);
      space_.predecessors({&one, 1}, *this);
    });
    flush();
  }

  std::optional<Rank> flaw;  // the first found

 private:
  void check(Rank rank, Distance stored) {
    if (!flaw && stored != implied(rank)) flaw = rank;
  }

  Distance implied(Rank rank) {
    if (space_.is_goal(rank)) return 0;
    successors_.clear();
    space_.successors(rank, successors_);
    Distance best = kInfinite;
    for (const Rank next : successors_) best = std::min(best, table_->at(next));
    return best == kInfinite ? kInfinite : best + 1;
  }

  void receive(std::span<const RankSet> batch) override {
    for (const RankSet set : batch) {
      for (const unsigned member : Ones(set.members)) {
        if (table_->at(set.rank(member)) == kInfinite) check(set.rank(member), kInfinite);
      }
    }
  }

  const Space& space_;
  std::unique_ptr<TableReader> table_;
  std::vector<Rank> successors_;
};

}  // namespace

Census recount(const Space& space, const ReaderFactory& make_reader, Budget& budget) {
  Census census{space.positions()};
  const auto count = [](Counter& counter, Rank begin, Rank end) { counter.count(begin, end); };
  for (const auto& counter : sweep<Counter>(space, make_reader, budget, count)) {
    const std::vector<std::uint64_t>& part = counter->by_distance;
    census.by_distance.resize(std::max(census.by_distance.size(), part.size()));
    std::transform(part.begin(), part.end(), census.by_distance.begin(), census.by_distance.begin(),
                   std::plus<>());
  }
  return census;
}

std::optional<Rank> find_flaw(const Space& space, const ReaderFactory& make_reader,
                              Budget& budget) {
  // Walking every rank is the stronger proof, as it does not trust `predecessors`.
  constexpr Rank kWalkable = 1 << 22;
  const bool walk = !space.sparse() || space.size() <= kWalkable;
  const auto prove = [&](Prover& prover, Rank begin, Rank end) {
    walk ? prover.check_every_rank(begin, end) : prover.check_around_solvable(begin, end);
  };
  for (const auto& prover : sweep<Prover>(space, make_reader, budget, prove)) {
    if (prover->flaw) return prover->flaw;
  }
  return std::nullopt;
}

}  // namespace leapslide
