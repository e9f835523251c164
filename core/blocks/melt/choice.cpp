#include "blocks/melt/choice.h"

#include <cstdlib>

namespace leapslide::blocks {
namespace {

double knob(const char* name, double otherwise) {
  const char* value = std::getenv(name);
  return value ? std::atof(value) : otherwise;
}

// Costs are counted in the time that a search takes to expand a node.
constexpr std::uint64_t kFirstAllowance = 2'000;
constexpr std::uint64_t kAllowanceGrowth = 4;
constexpr std::uint64_t kUnpackedBytesPerNode = 200;
constexpr std::uint64_t kWitnessRevisits = 6;  // layers of the BFS in which a base has some lane

struct Candidate {
  Melt melt;
  std::string name;
  std::uint64_t ranks = 0, cost = 0;
};

std::uint64_t count_ranks(const Melt& melt) {
  return capped_product(count_bases(melt), bit(lane_bits(melt)));
}

// Room for two-byte values and the BFS's marks.
bool fits(std::uint64_t ranks, std::uint64_t memory) { return ranks <= memory / 5 * 2; }

// The melts that keep just goal pieces, with each kind of witness. They serve every puzzle of the
// same board, gaps, outlines and goal.
std::vector<Melt> general_melts(const PieceSet& set) {
  std::vector<Melt> melts;
  std::size_t goals = 0;
  for (const Kind& goal : set.kinds) {
    if (goal.goal == 0) continue;
    ++goals;
    melts.push_back(Melt::of(set, [&](const Kind& kind) { return kind == goal; }));
  }
  const Melt all_goals = Melt::of(set, [](const Kind& kind) { return kind.goal != 0; });
  if (goals > 1) melts.push_back(all_goals);
  for (const Cells outline : all_goals.melted) {
    if (outline == kSingleOutline && knob("SINGLE", 0) == 0) continue;
    if (set.board.fits_a_word() && !all_goals.exact())
      melts.emplace_back(all_goals).witness = outline;
  }
  return melts;
}

// Ever stronger melts of this very piece set: each keeps the largest pieces that the last melted.
// Small pieces lose least by melting, as they are the ones that really can slip past each other.
std::vector<Melt> partial_melts(const PieceSet& set) {
  std::vector<Kind> order;
  std::copy_if(set.kinds.begin(), set.kinds.end(), std::back_inserter(order),
               [](const Kind& kind) { return kind.goal == 0 && kind.outline != kSingleOutline; });
  std::stable_sort(order.begin(), order.end(), [](const Kind& one, const Kind& other) {
    return std::pair(count(other.outline), one.pieces) <
           std::pair(count(one.outline), other.pieces);
  });
  std::vector<Melt> melts;
  for (auto end = order.begin(); end != order.end();) {
    ++end;
    melts.push_back(Melt::of(set, [&](const Kind& kind) {
      return kind.goal != 0 || std::find(order.begin(), end, kind) != end;
    }));
  }
  return melts;
}

// The candidates that fit, by cost. Counting a melt takes time too, so the partial melts stop
// at the first that costs more than `horizon`.
std::vector<Candidate> candidates_for(const PieceSet& set, TableSource& tables,
                                      std::uint64_t horizon) {
  std::vector<Candidate> candidates;
  const auto consider = [&](const Melt& melt) {
    Candidate candidate{melt, melt.name(), count_ranks(melt)};
    if (!fits(candidate.ranks, tables.memory_left() / 2)) return false;
    candidate.cost =
        tables.has(candidate.name)
            ? candidate.ranks / kUnpackedBytesPerNode
            : (candidate.ranks >> lane_bits(melt)) * (melt.witness != 0 ? kWitnessRevisits : 1) / 2;
    if (std::none_of(candidates.begin(), candidates.end(),
                     [&](const Candidate& other) { return other.name == candidate.name; })) {
      candidates.push_back(candidate);
    }
    return candidate.cost <= horizon;
  };
  const std::vector<Melt> general = general_melts(set);
  for (const Melt& melt : general) consider(melt);
  if (knob("PARTIAL", 1) != 0)
    for (const Melt& melt : partial_melts(set)) {
      if (!consider(melt)) break;
    }
  for (const std::string& name : tables.stored(general.front().name_prefix())) {
    if (const auto melt = Melt::named(name); melt && melt->applies_to(set)) consider(*melt);
  }
  std::stable_sort(
      candidates.begin(), candidates.end(),
      [](const Candidate& one, const Candidate& other) { return one.cost < other.cost; });
  return candidates;
}

}  // namespace

PatternChoice choose_patterns(const PieceSet& set, TableSource& tables, unsigned attempt) {
  std::uint64_t allowance = knob("FIRST", kFirstAllowance);
  std::vector<Candidate> candidates;
  auto beyond = candidates.end();
  for (unsigned tier = 0;; ++tier) {
    candidates = candidates_for(set, tables, allowance);
    beyond = std::partition_point(candidates.begin(), candidates.end(),
                                  [&](const Candidate& one) { return one.cost <= allowance; });
    if (tier == attempt || beyond == candidates.end()) break;
    allowance = beyond->cost * kAllowanceGrowth;
  }

  PatternChoice choice;
  if (beyond != candidates.end()) choice.patience = beyond->cost * knob("PATIENCE", 1) + 1;
  for (auto one = candidates.begin(); one != beyond; ++one) {
    const bool outdone = std::any_of(candidates.begin(), beyond, [&](const Candidate& other) {
      return &other != &*one && other.melt.dominates(one->melt) && !one->melt.dominates(other.melt);
    });
    if (!outdone && fits(one->ranks, tables.memory_left() / 2))
      choice.patterns.push_back({one->melt, tables.load(one->name)});
  }
  return choice;
}

std::vector<std::string> melts_to_build(const PieceSet& set, std::uint64_t memory) {
  std::vector<std::string> names;
  for (const Melt& melt : general_melts(set)) {
    if (fits(count_ranks(melt), memory)) names.push_back(melt.name());
  }
  return names;
}

}  // namespace leapslide::blocks
