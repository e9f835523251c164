#include "blocks/melt/choice.h"

#include "blocks/melt/ladder.h"

namespace leapslide::blocks {
namespace {

// Costs are counted in the time that a search takes to expand a node.
constexpr std::uint64_t kFirstAllowance = 4'000;
constexpr std::uint64_t kTierSpread = 4;  // tables within this factor in cost are taken together
constexpr std::uint64_t kUnpackedBytesPerNode = 800;
// Even counting the ranks of a partial melt can take this long.
constexpr std::uint64_t kPartialAllowance = 1'000'000;

struct Candidate {
  Melt melt;
  std::string name;
  std::uint64_t ranks, cost = 0;
};

// The BFS comes back to a base in each layer that one of its witness's lanes belongs to.
std::uint64_t generation_cost(const Melt& melt) {
  const std::uint64_t visits = melt.witness != 0 ? 6 : 1;
  return count_bases(melt) * visits * (melt.kept.size() + melt.melted.size()) / 12;
}

// The tables that apply and fit, stored or not, cheapest first.
class Candidates {
 public:
  Candidates(const PieceSet& set, TableSource& tables) : set_(set), tables_(tables) {
    const std::vector<Melt> general = general_melts(set);
    for (const Melt& melt : general) consider(melt);
    for (const std::string& name : tables.stored(general.front().name_prefix())) {
      if (const auto melt = Melt::named(name); melt && melt->applies_to(set)) consider(*melt);
    }
  }

  // Allows the tables up to this cost, and returns the cost of the next; 0 if there is none.
  std::uint64_t allow(std::uint64_t allowance) {
    allowance_ = allowance;
    if (allowance >= kPartialAllowance) {
      for (const Melt& melt : partial_melts(set_)) {
        if (consider(melt) > allowance) break;
      }
    }
    std::uint64_t next = allowance < kPartialAllowance ? kPartialAllowance : kCountless;
    for (const Candidate& candidate : all_) {
      if (candidate.cost > allowance) next = std::min(next, candidate.cost);
    }
    return next == kCountless ? 0 : next;
  }

  std::uint64_t cost_between(std::uint64_t above, std::uint64_t most) const {
    std::uint64_t total = 0;
    for (const Candidate& one : all_) total += above < one.cost && one.cost <= most ? one.cost : 0;
    return total;
  }

  std::vector<Pattern> load_allowed() const {
    std::vector<Pattern> patterns;
    for (const Candidate& one : all_) {
      const bool outdone = std::any_of(all_.begin(), all_.end(), [&](const Candidate& other) {
        return other.cost <= allowance_ && other.melt.dominates(one.melt) &&
               !one.melt.dominates(other.melt);
      });
      if (one.cost <= allowance_ && !outdone && fits(one.ranks))
        patterns.push_back({one.melt, tables_.load(one.name)});
    }
    return patterns;
  }

 private:
  // The search needs most of the memory.
  bool fits(std::uint64_t ranks) const { return can_generate(ranks, tables_.memory_left() / 4); }

  // Returns the melt's cost; kCountless if it does not fit.
  std::uint64_t consider(const Melt& melt) {
    Candidate candidate{melt, melt.name(), count_ranks(melt)};
    if (!fits(candidate.ranks)) return kCountless;
    if (!tables_.in_memory(candidate.name)) {
      candidate.cost = tables_.has(candidate.name) ? candidate.ranks / kUnpackedBytesPerNode
                                                   : generation_cost(melt);
    }
    if (std::none_of(all_.begin(), all_.end(),
                     [&](const Candidate& other) { return other.name == candidate.name; })) {
      all_.insert(std::partition_point(
                      all_.begin(), all_.end(),
                      [&](const Candidate& other) { return other.cost <= candidate.cost; }),
                  candidate);
    }
    return candidate.cost;
  }

  const PieceSet& set_;
  TableSource& tables_;
  std::vector<Candidate> all_;
  std::uint64_t allowance_ = 0;
};

}  // namespace

// A search goes on until it has spent as much as the next tables cost, so whether or not they
// turn out to help, they at most double its time.
PatternChoice choose_patterns(const PieceSet& set, TableSource& tables, unsigned attempt) {
  Candidates candidates(set, tables);
  std::uint64_t allowance = kFirstAllowance;
  std::uint64_t next = candidates.allow(allowance);
  for (unsigned tier = 0; tier < attempt && next != 0; ++tier) {
    allowance = next * kTierSpread;
    next = candidates.allow(allowance);
  }
  return {candidates.load_allowed(),
          std::max(next, candidates.cost_between(allowance, next * kTierSpread))};
}

}  // namespace leapslide::blocks
