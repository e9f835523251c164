#include "blocks/melt/melt.h"

#include <algorithm>

namespace leapslide::blocks {

Melt Melt::of(const PieceSet& set, const std::function<bool(const Kind&)>& keep) {
  Melt melt{set.board, set.metric, set.gaps};
  for (const Kind& kind : set.kinds) {
    if (keep(kind)) {
      melt.kept.push_back(kind);
    } else if (!melt.melts(kind.outline)) {
      melt.melted.push_back(kind.outline);
    }
  }
  std::sort(melt.melted.begin(), melt.melted.end());
  return melt;
}

Melt Melt::exact_for(const PieceSet& set) {
  return of(set, [](const Kind& kind) { return kind.goal != 0 || kind.outline != kSingleOutline; });
}

bool Melt::exact() const {
  return witness == 0 && (melted.empty() || melted == std::vector{kSingleOutline});
}

std::vector<unsigned> Melt::goal_kinds() const {
  std::vector<unsigned> kinds;
  for (unsigned kind = 0; kind < kept.size(); ++kind) {
    if (kept[kind].goal != 0) kinds.push_back(kind);
  }
  std::ranges::sort(kinds, {}, [&](unsigned kind) { return lowest(kept[kind].goal); });
  return kinds;
}

Cells Melt::second_witness() const {
  return kept.front().goal == 0 && melts(kept.front().outline) ? kept.front().outline : 0;
}

bool Melt::keeps(const Kind& kind) const {
  return (kind.goal != 0 || !melts(kind.outline)) &&
         std::find(kept.begin(), kept.end(), kind) != kept.end();
}

bool Melt::melts(Cells outline) const {
  return std::find(melted.begin(), melted.end(), outline) != melted.end();
}

bool Melt::applies_to(const PieceSet& set) const {
  const auto enough_melted = [&](Cells outline, unsigned pieces) {
    const std::optional<unsigned> kind = set.find(0, outline);
    return kind && set.kinds[*kind].pieces >= pieces + (outline == witness ? 1 : 0);
  };
  const auto present = [&](const Kind& kind) {
    return kind.goal == 0 && kind.outline == second_witness()
               ? kind.pieces == 1 && enough_melted(kind.outline, 1)
               : std::binary_search(set.kinds.begin(), set.kinds.end(), kind);
  };
  return board == set.board && metric == set.metric && gaps == set.gaps &&
         (witness == 0 || enough_melted(witness, 0)) &&
         std::all_of(kept.begin(), kept.end(), present) &&
         std::all_of(set.kinds.begin(), set.kinds.end(),
                     [&](const Kind& kind) { return keeps(kind) || melts(kind.outline); });
}

bool Melt::dominates(const Melt& other) const {
  const auto keeps_outline = [&](Cells outline) {
    return std::any_of(kept.begin(), kept.end(),
                       [&](const Kind& kind) { return kind.goal == 0 && kind.outline == outline; });
  };
  // A second witness is chosen by the tables that have only one, so it replaces none of them.
  if (second_witness() != 0) return false;
  return exact() ||
         ((other.witness == 0 || other.witness == witness || keeps_outline(other.witness)) &&
          std::includes(kept.begin(), kept.end(), other.kept.begin(), other.kept.end()) &&
          std::includes(other.melted.begin(), other.melted.end(), melted.begin(), melted.end()));
}

}  // namespace leapslide::blocks
