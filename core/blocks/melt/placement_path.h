// One placement with its path through the graph, so that its neighbours are ranked in a few steps.
#pragma once

#include "blocks/melt/placements.h"

namespace leapslide::blocks {

// For one thread. The graph must outlive it.
template <class Bits>
class PlacementPath {
 public:
  explicit PlacementPath(const Placements<Bits>& graph) : graph_(graph) {
    levels_[0] = {.node = graph.root_, .end = graph.size()};
  }

  Rank rank() const { return levels_[depth_].first; }
  Bits* anchors() { return anchors_.data(); }                    // of each kind
  const std::uint8_t* kinds() const { return kind_at_.data(); }  // by anchor
  Bits covered() const { return levels_[depth_].covered; }

  // Near ranks begin with the same pieces, so only the last few are laid again.
  void seek(Rank rank) {
    for (; rank - levels_[depth_].first >= levels_[depth_].end - levels_[depth_].first; --depth_) {
      const Bits last = levels_[depth_].anchors ^ levels_[depth_ - 1].anchors;
      anchors_[kind_at_[lowest(last)]] ^= last;
    }
    for (; levels_[depth_].node != Placements<Bits>::kEnd; ++depth_) {
      const Level& level = levels_[depth_];
      const auto edges = graph_.edges_of(level.node);
      auto next = edges.begin() + 1;
      while (next != edges.end() && level.first + next->before <= rank) ++next;
      const auto& edge = next[-1];
      anchors_[edge.kind] |= bit<Bits>(edge.anchor);
      kind_at_[edge.anchor] = edge.kind;
      levels_[depth_ + 1] = {level.anchors | bit<Bits>(edge.anchor),
                             level.covered | graph_.shape(edge.kind).at(edge.anchor), edge.node,
                             level.first + edge.before,
                             next != edges.end() ? level.first + next->before : level.end};
    }
  }

  // The new path leaves this one at the first anchor that differs. It joins it again once it has
  // passed all the cells that the move changes, and from there on the two add the same.
  Rank rank_after(unsigned kind, Move move) {
    const Bits before = levels_[depth_].anchors;
    const Bits below = bit<Bits>(std::min(move.from, move.to)) - 1;
    const Level* level = &levels_[count(before & below)];
    const Bits rest = before ^ bit<Bits>(move.from);
    Bits ahead = (rest | bit<Bits>(move.to)) & ~below;
    const Bits changed = bit<Bits>(move.from) | bit<Bits>(move.to);
    kind_at_[move.to] = kind;  // no other piece is anchored there
    Rank rank = level->first;
    std::uint32_t node = level->node;
    Bits laid = level->anchors;
    do {
      const Cell anchor = lowest(ahead);
      ahead &= ahead - 1;
      laid |= bit<Bits>(anchor);
      const auto& edge = graph_.edge_at(node, kind_at_[anchor], anchor);
      rank += edge.before;
      node = edge.node;
      ++level;
    } while (node != level->node || (laid ^ level->anchors) != changed);
    return rank + (this->rank() - level->first);
  }

 private:
  // After so many pieces.
  struct Level {
    Bits anchors = 0, covered = 0;
    std::uint32_t node = 0;
    Rank first = 0, end = 0;  // the ranks that begin with them
  };

  const Placements<Bits>& graph_;
  unsigned depth_ = 0;
  std::array<Level, kBitsIn<Bits> + 1> levels_;
  std::array<Bits, kBitsIn<Bits>> anchors_{};
  std::array<std::uint8_t, kBitsIn<Bits>> kind_at_{};
};

}  // namespace leapslide::blocks
