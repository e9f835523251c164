#include "blocks/melt/melt.h"

#include <algorithm>

#include "blocks/melt/melt_index.h"
#include "blocks/mirror.h"

namespace leapslide::blocks {

Melt Melt::of(const PieceSet& set, const std::function<bool(const Kind&)>& keep) {
  Melt melt{set.board, set.metric, set.gaps};
  for (const Kind& kind : set.kinds) {
    if (keep(kind)) {
      melt.kept.push_back(kind);
    } else if (!melt.melts(kind.type)) {
      melt.melted.push_back(kind.type);
    }
  }
  std::sort(melt.melted.begin(), melt.melted.end());
  return melt;
}

Melt Melt::exact_for(const PieceSet& set) {
  const bool gaps_can_be_ranked = set.gaps < kBinomials.size();
  return of(set, [&](const Kind& kind) {
    return kind.goal != 0 || kind.type != kFreeSingle || !gaps_can_be_ranked;
  });
}

bool Melt::exact() const {
  return witness == 0 && (melted.empty() || melted == std::vector{kFreeSingle});
}

bool Melt::moves_in_sets() const {
  constexpr Rank kMostGapSets = 1 << 18;  // with more, a set seldom has two members
  return exact() && board.size() <= kBitsIn<DoubleWord> &&
         count_free_cells(*this) < kBitsIn<Word> && count_gap_sets(*this) <= kMostGapSets;
}

bool Melt::can_take(Form wanted) const {
  if (wanted == Form::kPlain) return true;
  if (!moves_in_sets()) return false;
  return wanted == Form::kFolded ? !image_kinds(board, kept).empty() : count_gap_sets(*this) > 1;
}

Melt Melt::in_form(Form wanted) const {
  Melt melt = *this;
  melt.form = wanted;
  return melt;
}

std::optional<PieceType> Melt::first_witness() const {
  if (witness == 0) return std::nullopt;
  return PieceType{witness, witness_mobility};
}

std::optional<PieceType> Melt::second_witness() const {
  if (kept.front().goal != 0 || !melts(kept.front().type)) return std::nullopt;
  return kept.front().type;
}

void Melt::set_witness(const PieceType& type) {
  witness = type.outline;
  witness_mobility = type.mobility;
}

bool Melt::keeps(const Kind& kind) const {
  return (kind.goal != 0 || !melts(kind.type)) &&
         std::find(kept.begin(), kept.end(), kind) != kept.end();
}

bool Melt::melts(const PieceType& type) const {
  return std::find(melted.begin(), melted.end(), type) != melted.end();
}

bool Melt::applies_to(const PieceSet& set) const {
  const std::optional<PieceType> first = first_witness(), second = second_witness();
  const auto enough_for_witnesses = [&](const PieceType& type) {
    const std::optional<unsigned> kind = set.find(0, type);
    return kind && set.kinds[*kind].pieces >= (type == first && type == second ? 2U : 1U);
  };
  const auto present = [&](const Kind& kind) {
    return kind.goal == 0 && kind.type == second
               ? kind.pieces == 1 && enough_for_witnesses(kind.type)
               : std::binary_search(set.kinds.begin(), set.kinds.end(), kind);
  };
  return board == set.board && metric == set.metric && gaps == set.gaps &&
         (!first || enough_for_witnesses(*first)) &&
         std::all_of(kept.begin(), kept.end(), present) &&
         std::all_of(set.kinds.begin(), set.kinds.end(),
                     [&](const Kind& kind) { return keeps(kind) || melts(kind.type); });
}

bool Melt::dominates(const Melt& other) const {
  const auto keeps_type = [&](const PieceType& type) {
    return std::any_of(kept.begin(), kept.end(),
                       [&](const Kind& kind) { return kind.goal == 0 && kind.type == type; });
  };
  // A lookup with two witnesses needs the one-witness tables to pick the second, so it replaces
  // none.
  if (second_witness()) return false;
  if (exact() && other.exact() && kept == other.kept)
    return form != Form::kSkeletons || other.form == Form::kSkeletons;
  const std::optional<PieceType> theirs = other.first_witness();
  const auto keeps_goal = [&](const Kind& kind) {
    return kind.goal == 0 || std::ranges::count(kept, kind) != 0;
  };
  return (exact() && std::ranges::all_of(other.kept, keeps_goal)) ||
         ((!theirs || theirs == first_witness() || keeps_type(*theirs)) &&
          std::includes(kept.begin(), kept.end(), other.kept.begin(), other.kept.end()) &&
          std::includes(other.melted.begin(), other.melted.end(), melted.begin(), melted.end()));
}

}  // namespace leapslide::blocks
