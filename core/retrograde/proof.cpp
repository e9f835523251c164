#include "retrograde/proof.h"

#include "puzzle/sweep.h"

namespace leapslide {
namespace {

// Checks ranks against their successors. As a sink, it checks those that the table calls
// unsolvable.
class Prover final : public RankSink {
 public:
  Prover(const Space& space, TableReader& table, const Budget& budget)
      : space_(space), table_(table), budget_(budget) {}

  void check_every_rank(RankRange range) {
    for (Rank rank = range.begin; rank < range.end; ++rank) check(rank, look_up(rank));
  }

  // For a space too large to walk. A rank that the table wrongly leaves out is a goal, or leads
  // to one that it lists: so it is enough to look among the goals and the predecessors.
  void check_around_solvable(RankRange range) {
    if (range.begin == 0) space_.goals(*this);
    table_.scan(range, [&](const TablePart& part) {
      part.for_each([&](Rank rank, Distance distance) {
        check(rank, distance);
        const RankSet one = RankSet::of(rank);
        space_.predecessors({&one, 1}, *this);
      });
    });
    flush();
  }

  std::optional<Rank> flaw;  // the first found

 private:
  // With a small cache each lookup unpacks a block, and one share of a sweep takes seconds.
  Distance look_up(Rank rank) {
    constexpr unsigned kLookupsPerCheck = 256;
    if (++lookups_ % kLookupsPerCheck == 0) budget_.check();
    return table_.at(rank);
  }

  void check(Rank rank, Distance stored) {
    if (!flaw && stored != implied(rank)) flaw = rank;
  }

  Distance implied(Rank rank) {
    if (space_.is_goal(rank)) return 0;
    successors_.clear();
    space_.successors(rank, successors_);
    Distance best = kInfinite;
    for (const Rank next : successors_) best = std::min(best, look_up(next));
    return best == kInfinite ? kInfinite : best + 1;
  }

  void receive(std::span<const RankSet> batch) override {
    for (const RankSet set : batch) {
      for (const unsigned member : Ones(set.members)) {
        if (look_up(set.rank(member)) == kInfinite) check(set.rank(member), kInfinite);
      }
    }
  }

  const Space& space_;
  TableReader& table_;
  const Budget& budget_;
  unsigned lookups_ = 0;
  std::vector<Rank> successors_;
};

}  // namespace

void Recount::add(const TablePart& part, unsigned worker) {
  std::vector<std::uint64_t>& counts = counts_[worker];
  std::uint64_t group = ~std::uint64_t{0}, doubled = 0;
  part.for_each([&](Rank rank, Distance distance) {
    if (rank / 64 != group) doubled = space_.doubled(group = rank / 64);
    if (distance >= counts.size()) counts.resize(distance + 1);
    counts[distance] += 1 + (doubled >> rank % 64 & 1);
  });
}

Census Recount::census() const {
  Census census{space_.positions()};
  std::vector<std::uint64_t>& total = census.by_distance;
  for (const std::vector<std::uint64_t>& counts : counts_) {
    total.resize(std::max(total.size(), counts.size()));
    std::transform(counts.begin(), counts.end(), total.begin(), total.begin(), std::plus<>());
  }
  return census;
}

std::optional<Rank> find_flaw(const Space& space, TableReader& table, Budget& budget) {
  // Walking every rank is the stronger proof, as it does not trust `predecessors`.
  constexpr Rank kWalkable = 1 << 22;
  const bool walk = !space.sparse() || space.size() <= kWalkable;
  std::vector<std::optional<Rank>> flaws(budget.threads());
  Sweep{space.spec().name, {0, space.size()}, walk}.run(
      table, budget, [&](const Sweep::Share& share) {
        Prover prover(space, share.table, budget);
        walk ? prover.check_every_rank(share.range) : prover.check_around_solvable(share.range);
        if (!flaws[share.worker]) flaws[share.worker] = prover.flaw;
      });
  std::erase(flaws, std::nullopt);
  return flaws.empty() ? std::nullopt : std::ranges::min(flaws);
}

}  // namespace leapslide
