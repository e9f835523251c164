#include "blocks/melt/choice.h"

#include "blocks/melt/ladder.h"
#include "blocks/melt/melt_index.h"
#include "puzzle/index_budget.h"

namespace leapslide::blocks {
namespace {

// Costs are counted in the time that a search takes to expand a node.
constexpr std::uint64_t kFirstAllowance = 1'500;
constexpr std::uint64_t kTierSpread = 2;  // tables within this factor in cost are taken together
constexpr std::uint64_t kStoredRanksPerNode = 4'000;  // only the blocks that it reads are unpacked
// Counting a partial melt's ranks takes time too, so it waits until nothing this cheap is left.
constexpr std::uint64_t kPartialCost = 50'000;

struct Candidate {
  Melt melt;
  std::string name;
  std::uint64_t ranks, cost = 0;
};

// The tables that apply and fit, stored or not. One that is in memory costs nothing.
class Candidates {
 public:
  Candidates(const PieceSet& set, TableSource& tables) : set_(set), tables_(tables) {
    const std::vector<Melt> general = general_melts(set);
    for (const Melt& melt : general) consider(melt);
    for (const std::string& name : tables.stored(general.front().name_prefix())) {
      if (const auto melt = Melt::named(name); melt && melt->applies_to(set)) consider(*melt);
    }
  }

  // The least cost above `allowance` of a table that would add something; 0 if there is none.
  std::uint64_t next_cost(std::uint64_t allowance) {
    if (least_above(allowance) > kPartialCost) {
      for (const Melt& melt : partial_melts(set_)) {
        if (consider(melt) > allowance * kTierSpread) break;
      }
    }
    return least_above(allowance) % kCountless;
  }

  // What going from one allowance to a greater one costs. It adds the tables to `names`.
  std::uint64_t cost_between(std::uint64_t allowance, std::uint64_t greater,
                             std::vector<std::string>* names = nullptr) const {
    std::uint64_t total = 0;
    for (const Candidate& one : all_) {
      if (one.cost <= allowance || !chosen(one, greater)) continue;
      total += one.cost;
      if (names != nullptr) names->push_back(one.name);
    }
    return total;
  }

  std::vector<Pattern> load(std::uint64_t allowance) const {
    std::vector<Pattern> patterns;
    for (const Candidate& one : all_) {
      if (chosen(one, allowance) && fits(one))
        patterns.push_back({one.melt, tables_.load_as_needed(one.name)});
    }
    return patterns;
  }

 private:
  // The search needs most of the memory.
  bool fits(const Candidate& one) const {
    return one.ranks <= tables_.memory_left() / (one.cost == 0 ? 3 : 8);
  }

  bool outdone(const Candidate& one, std::uint64_t allowance) const {
    return std::any_of(all_.begin(), all_.end(), [&](const Candidate& other) {
      return other.cost <= allowance && other.melt.dominates(one.melt) &&
             !one.melt.dominates(other.melt);
    });
  }
  bool chosen(const Candidate& one, std::uint64_t allowance) const {
    return one.cost <= allowance && !outdone(one, allowance);
  }

  std::uint64_t least_above(std::uint64_t allowance) const {
    std::uint64_t least = kCountless;
    for (const Candidate& one : all_) {
      if (one.cost > allowance && !outdone(one, allowance) && fits(one))
        least = std::min(least, one.cost);
    }
    return least;
  }

  // Returns the melt's cost; kCountless if it does not fit, or is too costly even to price.
  std::uint64_t consider(const Melt& melt) {
    Candidate candidate{melt, melt.name(), 0};
    const auto known = std::ranges::find(all_, candidate.name, &Candidate::name);
    if (known != all_.end()) return known->cost;
    candidate.ranks = price_ranks(melt, tables_.memory_left(), pricing_bytes(tables_.budget()));
    if (!fits(candidate)) return kCountless;
    if (!tables_.in_memory(candidate.name)) {
      candidate.cost = 1 + (tables_.has(candidate.name) ? candidate.ranks / kStoredRanksPerNode
                                                        : generation_cost(melt));
    }
    return fits(candidate) ? all_.emplace_back(std::move(candidate)).cost : kCountless;
  }

  const PieceSet& set_;
  TableSource& tables_;
  std::vector<Candidate> all_;
};

}  // namespace

// A search goes on until it has spent as much as the next tables cost, so whether or not they
// turn out to help, they at most double its time. Earlier attempts have left theirs in memory.
PatternChoice choose_patterns(const PieceSet& set, TableSource& tables, unsigned attempt) {
  Candidates candidates(set, tables);
  const bool many = candidates.cost_between(0, kFirstAllowance) > 4 * kFirstAllowance;
  const std::uint64_t allowance = attempt != 0 ? candidates.next_cost(0) * kTierSpread
                                  : many       ? 0
                                               : kFirstAllowance;
  PatternChoice choice{candidates.load(allowance)};
  if (const std::uint64_t next = candidates.next_cost(allowance); next != 0) {
    choice.node_limit =
        std::max(next, candidates.cost_between(allowance, next * kTierSpread, &choice.awaited));
  }
  return choice;
}

}  // namespace leapslide::blocks
