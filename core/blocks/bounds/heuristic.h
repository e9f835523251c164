// The greatest of the bounds that were chosen for a search.
#pragma once

#include "blocks/bounds/blocker_chains.h"
#include "blocks/bounds/piece_costs.h"
#include "blocks/melt/inner_bound.h"

namespace leapslide::blocks {

struct Patterns {
  std::vector<Pattern> list;
  const Doorway* doorway = nullptr;  // if they are of the puzzle inside it
};

// Each bound counts moves that another may count too, so they combine by maximum.
template <class Bits>
class Heuristic {
 public:
  Heuristic(const PieceSet& set, BoundNames bounds, const Patterns& patterns)
      : costs_(set, bounds),
        patterns_(patterns.doorway == nullptr ? patterns.list : std::vector<Pattern>(), set) {
    if (patterns.doorway != nullptr && !patterns.list.empty())
      inner_.emplace(patterns.list, *patterns.doorway);
    const auto on_rail = [&](const Kind& kind) {
      return stride_of(kind.type, set.board.columns) != 0;
    };
    if (has_bound(bounds, kBlocking) && std::ranges::any_of(set.kinds, on_rail))
      chains_.emplace(set);
  }

  // Must be called after the position changes, before the two below.
  void look_at(const Position<Bits>& position) {
    total_cost_ = costs_.total(position);
    show_patterns(position);
    for (unsigned kind = 0, piece = 0; chains_ && kind < position.kinds(); ++kind) {
      for (const Cell anchor : Ones(position.anchors(kind))) chains_->put(piece++, anchor);
    }
  }

  Distance of(const Position<Bits>& position) {
    return std::max(
        {total_cost_, by_patterns(position), chains_ ? chains_->of(position.occupied()) : 0});
  }

  Distance after(const Position<Bits>& position, unsigned kind, Move move) {
    return std::max({total_cost_ - costs_.of(kind, move.from) + costs_.of(kind, move.to),
                     inner_ ? inner_->after(kind, move) : patterns_.after(position, kind, move),
                     chains_ ? chains_->after(position.occupied(), move) : 0});
  }

  bool has_patterns() const { return inner_ ? !inner_->patterns().empty() : !patterns_.empty(); }
  // Whether its other bounds add little to them, at this position.
  bool rests_on_melts(const Position<Bits>& position) {
    constexpr Distance kLittle = 4;
    look_at(position);
    const bool skeletons = inner_ ? inner_->patterns().has_skeletons() : patterns_.has_skeletons();
    return !skeletons && of(position) - by_patterns(position) <= kLittle;
  }
  // Weakens `by_patterns` so that no move changes it by more than one.
  void make_consistent() {
    patterns_.make_consistent();
    if (inner_) inner_->make_consistent();
  }
  void show_patterns(const Position<Bits>& position) {
    inner_ ? inner_->look_at(position) : patterns_.look_at(position);
  }
  // Only the free singles may have moved since `show_patterns`.
  Distance by_patterns(const Position<Bits>& position) {
    return inner_ ? inner_->of() : patterns_.of(position);
  }

 private:
  PieceCosts<Bits> costs_;
  PatternBound<Bits> patterns_;
  Distance total_cost_ = 0;
  std::optional<InnerBound<Bits>> inner_;
  std::optional<BlockerChains<Bits>> chains_;
};

}  // namespace leapslide::blocks
