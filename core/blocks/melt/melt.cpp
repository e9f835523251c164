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

bool Melt::keeps(const Kind& kind) const {
  return std::find(kept.begin(), kept.end(), kind) != kept.end();
}

bool Melt::melts(Cells outline) const {
  return std::find(melted.begin(), melted.end(), outline) != melted.end();
}

bool Melt::applies_to(const PieceSet& set) const {
  const std::optional<unsigned> witnesses = set.find(0, witness);
  return board == set.board && metric == set.metric && gaps == set.gaps &&
         std::includes(set.kinds.begin(), set.kinds.end(), kept.begin(), kept.end()) &&
         std::all_of(set.kinds.begin(), set.kinds.end(),
                     [&](const Kind& kind) { return keeps(kind) || melts(kind.outline); }) &&
         (witness == 0 || (witnesses && !keeps(set.kinds[*witnesses])));
}

bool Melt::dominates(const Melt& other) const {
  const bool knows_witness = other.witness == 0 || other.witness == witness || exact() ||
                             std::any_of(kept.begin(), kept.end(), [&](const Kind& kind) {
                               return kind.goal == 0 && kind.outline == other.witness;
                             });
  return knows_witness &&
         std::includes(kept.begin(), kept.end(), other.kept.begin(), other.kept.end()) &&
         std::includes(other.melted.begin(), other.melted.end(), melted.begin(), melted.end());
}

}  // namespace leapslide::blocks
