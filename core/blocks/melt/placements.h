// Numbers the ways to lay some pieces on a board, leaving no number unused.
#pragma once

#include <span>

#include "base/budget.h"
#include "base/subsets.h"
#include "blocks/melt/placement_counts.h"

namespace leapslide::blocks {

template <class Bits>
class PlacementPath;

// An index for lookups may have only `size` and `rank`, and is then much quicker to make.
enum class IndexUse : std::uint8_t { kAny, kLookups };

// The pieces are laid in the order of their anchors. What can follow depends only on the cells
// still open ahead and the pieces left, so the choices form a small graph in which each edge
// knows how many placements the edges before it lead to. A rank is the sum along a path.
template <class Bits>
class Placements {
 public:
  // `size` is kCountless, and nothing else works, if the pieces do not fit, if the graph would be
  // too large to be of use, or if it needs more than `room` bytes, which `build_bytes` then shows.
  // Throws LimitError if it passes the budget.
  Placements(const Grid<Bits>& grid, std::span<const Kind> kinds, Budget& budget,
             std::uint64_t room, IndexUse use);

  std::uint64_t bytes() const {
    if (counts_) return counts_->bytes();
    return std::uint64_t{fans_used_} * sizeof(Fan) + std::uint64_t{edges_used_} * sizeof(Edge);
  }
  std::uint64_t build_bytes() const { return build_bytes_; }

  Rank size() const { return size_; }
  unsigned kinds() const { return shapes_.size(); }
  const Shape<Bits>& shape(unsigned kind) const { return shapes_[kind]; }

  // `anchors` has one bitboard for each kind.
  Rank rank(const Bits* anchors) const {
    if (counts_) return counts_->rank(anchors);
    Bits all = 0;
    for (unsigned kind = 0; kind < kinds(); ++kind) all |= anchors[kind];
    Rank rank = 0;
    std::uint32_t node = root_;
    for (const Cell anchor : Ones(all)) {
      unsigned kind = 0;
      for (unsigned other = 1; other < kinds(); ++other)
        kind += other * unsigned{has_bit(anchors[other], anchor)};
      const Edge& edge = edge_at(node, kind, anchor);
      rank += edge.before;
      node = edge.node;
    }
    return rank;
  }

  void unrank(Rank rank, Bits* anchors) const;

  // Calls `visit(rank)` for each placement that fills every place of the goal.
  void for_each_goal(const std::function<void(Rank)>& visit) const;

 private:
  class Builder;
  friend class PlacementPath<Bits>;
  static constexpr std::uint32_t kEnd = ~std::uint32_t{0};

  // The edges of one node that lay one kind. A node has a fan for each kind, side by side, and its
  // number is the index of the first.
  struct Fan {
    Bits anchors;
    std::uint32_t first_edge;
  };
  struct Edge {
    Rank before;  // the placements that the node's earlier edges lead to
    std::uint32_t node;
    std::uint16_t kind, anchor;
  };

  std::span<const Edge> edges_of(std::uint32_t node) const {
    const Fan& last = fans_[node + kinds() - 1];
    return {edges_.data() + fans_[node].first_edge,
            edges_.data() + last.first_edge + count(last.anchors)};
  }
  const Edge& edge_at(std::uint32_t node, unsigned kind, Cell anchor) const {
    const Fan& fan = fans_[node + kind];
    return edges_[fan.first_edge + count(fan.anchors & (bit<Bits>(anchor) - 1))];
  }
  void walk_goals(std::uint32_t node, Rank rank, Bits unfilled,
                  const std::function<void(Rank)>& visit) const;

  std::vector<Shape<Bits>> shapes_;
  // For each kind, the anchors of its places, and all where it may lie at the goal.
  std::vector<Bits> places_, goal_anchors_;
  std::optional<PlacementCounts<Bits>> counts_;  // in place of the graph
  Buffer<Fan> fans_;
  Buffer<Edge> edges_;
  std::uint32_t fans_used_ = 0, edges_used_ = 0;
  std::uint32_t root_ = kEnd;
  Rank size_ = kCountless;
  std::uint64_t build_bytes_ = 0;
};

}  // namespace leapslide::blocks
