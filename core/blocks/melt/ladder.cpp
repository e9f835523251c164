#include "blocks/melt/ladder.h"

#include "blocks/melt/melt_index.h"

namespace leapslide::blocks {
namespace {

// With more goal pieces, the full melt is as large as a partial one.
constexpr std::size_t kMostGeneralGoals = 4;

bool has_goal(const Kind& kind) { return kind.goal != 0; }

// A free single tells nothing as a witness: filler can do all that it does.
std::vector<PieceType> witness_types(const Melt& melt) {
  std::vector<PieceType> types = melt.melted;
  std::erase(types, kFreeSingle);
  std::stable_sort(types.begin(), types.end(), [](const PieceType& one, const PieceType& other) {
    return count(one.outline) < count(other.outline);
  });
  return types;
}

// From the full melt on, each keeps one more kind: the least by `turn_of` that is left.
template <class TurnOf>
std::vector<Melt> ladder(const PieceSet& set, const TurnOf& turn_of) {
  std::vector<Kind> order = Melt::exact_for(set).kept;
  std::erase_if(order, has_goal);
  std::ranges::stable_sort(order, {}, turn_of);
  std::vector<Melt> melts{Melt::of(set, has_goal)};
  for (auto last = order.begin(); last != order.end(); ++last) {
    melts.push_back(Melt::of(set, [&](const Kind& kind) {
      return has_goal(kind) || std::find(order.begin(), last + 1, kind) <= last;
    }));
  }
  return melts;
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

  std::vector<PieceType> types = witness_types(full);
  for (const PieceType& type : types) melts.emplace_back(full).set_witness(type);
  // Pairs are worth their size only for the two smallest types, usually the dominoes.
  const std::span smallest(types.data(), std::min<std::size_t>(types.size(), 2));
  for (const PieceType& second : smallest) {
    for (const PieceType& first : smallest) {
      Melt pair = full;
      pair.set_witness(first);
      pair.kept.insert(pair.kept.begin(), {0, second, 1});
      if (pair.applies_to(set)) melts.push_back(pair);
    }
  }
  return melts;
}

// Small pieces lose least by melting, as they really can slip past each other. So each step keeps
// the largest that are left, and of those the kind with the fewest pieces.
std::vector<Melt> partial_melts(const PieceSet& set) {
  return ladder(set, [](const Kind& kind) {
    return std::pair(kMaxCells - count(kind.type.outline), kind.pieces);
  });
}

std::vector<Melt> fine_partial_melts(const PieceSet& set) {
  return ladder(set, [](const Kind& kind) {
    return std::pair(kind.pieces, kMaxCells - count(kind.type.outline));
  });
}

Rank count_ranks(const Melt& melt) {
  return capped_product(count_bases(melt), bit(lane_bits(melt)));
}

}  // namespace leapslide::blocks
