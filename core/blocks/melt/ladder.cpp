#include "blocks/melt/ladder.h"

#include "blocks/melt/melt_index.h"
#include "puzzle/index_budget.h"
#include "puzzle/room.h"

namespace leapslide::blocks {
namespace {

// With more goal pieces, the full melt is as large as a partial one.
constexpr std::size_t kMostGeneralGoals = 4;

bool has_goal(const Kind& kind) { return kind.goal != 0; }

// A single tells nothing as a witness: filler can do all that it does.
std::vector<Cells> witness_outlines(const Melt& melt) {
  std::vector<Cells> outlines = melt.melted;
  std::erase(outlines, kSingleOutline);
  std::stable_sort(outlines.begin(), outlines.end(),
                   [](Cells one, Cells other) { return count(one) < count(other); });
  return outlines;
}

Rank ranks_to_build(const Melt& melt, std::uint64_t memory) {
  return price_ranks(melt, memory, memory / 2);
}

}  // namespace

std::vector<Melt> general_melts(const PieceSet& set) {
  const Melt full = Melt::of(set, has_goal);
  std::vector<Melt> melts;
  // With several goal pieces the full melt may not fit, where one for each of them does.
  for (const Kind& goal : full.kept) {
    if (full.kept.size() > 1)
      melts.push_back(Melt::of(set, [&](const Kind& kind) { return kind == goal; }));
  }
  if (full.kept.size() > kMostGeneralGoals) return melts;
  melts.push_back(full);
  if (!set.board.fits_a_word()) return melts;

  std::vector<Cells> outlines = witness_outlines(full);
  for (const Cells outline : outlines) melts.emplace_back(full).witness = outline;
  // Pairs are worth their size only for the two smallest outlines, usually the dominoes.
  const std::span smallest(outlines.data(), std::min<std::size_t>(outlines.size(), 2));
  for (const Cells second : smallest) {
    for (const Cells first : smallest) {
      Melt pair = full;
      pair.witness = first;
      pair.kept.insert(pair.kept.begin(), {0, second, 1});
      if (pair.applies_to(set)) melts.push_back(pair);
    }
  }
  return melts;
}

// Small pieces lose least by melting, as they really can slip past each other. So each step keeps
// the largest that are left, and of those the kind with the fewest pieces.
std::vector<Melt> partial_melts(const PieceSet& set) {
  std::vector<Kind> order = Melt::exact_for(set).kept;
  std::erase_if(order, has_goal);
  std::stable_sort(order.begin(), order.end(), [](const Kind& one, const Kind& other) {
    return std::pair(count(other.outline), one.pieces) <
           std::pair(count(one.outline), other.pieces);
  });
  std::vector<Melt> melts{Melt::of(set, has_goal)};
  for (auto last = order.begin(); last != order.end(); ++last) {
    melts.push_back(Melt::of(set, [&](const Kind& kind) {
      return has_goal(kind) || std::find(order.begin(), last + 1, kind) <= last;
    }));
  }
  return melts;
}

Rank count_ranks(const Melt& melt) {
  return capped_product(count_bases(melt), bit(lane_bits(melt)));
}

Rank price_ranks(const Melt& melt, std::uint64_t memory, std::uint64_t most_bytes) {
  // The gaps alone need no index to count, and no table is made in less than two bits a rank.
  if (count_gap_sets(melt) / 4 > memory) return kCountless;
  return price_within(most_bytes, [&] { return count_ranks(melt); }).value_or(kCountless);
}

std::vector<std::string> melts_to_build(const PieceSet& set, std::uint64_t memory) {
  std::vector<std::string> names;
  // A search holds several of the general tables at once.
  for (const Melt& melt : general_melts(set)) {
    if (can_generate(ranks_to_build(melt, memory), melt.witness != 0 ? memory / 2 : memory))
      names.push_back(melt.name());
  }
  std::string strongest;
  for (const Melt& melt : partial_melts(set)) {
    const Rank ranks = ranks_to_build(melt, memory);
    if (!can_generate(ranks, memory)) break;
    // A large pattern table serves one piece set only, and still leaves it a search.
    if (melt.exact() || can_generate(ranks, memory / 32)) strongest = melt.name();
  }
  if (!strongest.empty() && std::count(names.begin(), names.end(), strongest) == 0)
    names.push_back(strongest);
  return names;
}

std::vector<std::string> large_melts(const PieceSet& set, std::uint64_t memory) {
  std::vector<std::string> names = melts_to_build(set, memory);
  const Melt exact = Melt::exact_for(set);
  const Rank ranks = ranks_to_build(exact, memory);
  if (ranks != kCountless && !can_generate(ranks, memory) && can_build_dense(ranks, memory)) {
    names.push_back(exact.name());
  }
  return names;
}

}  // namespace leapslide::blocks
