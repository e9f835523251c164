// The ranks of a melt.
#pragma once

#include "blocks/melt/melt.h"
#include "blocks/melt/placements.h"
#include "blocks/mirror.h"

namespace leapslide::blocks {

// The cells that the kept pieces leave free, and the ways to put the gaps on them.
unsigned count_free_cells(const Melt& melt);
inline Rank count_gap_sets(const Melt& melt) { return choose(count_free_cells(melt), melt.gaps); }

// A base numbers the kept pieces' placement, then the gaps among the cells that those leave free.
// Without a witness it is the rank. With one, each base has a lane for every anchor, so that all
// of a position's witnesses are read from one cache line and moved by one mask.
template <class Bits>
class MeltIndex {
 public:
  // The kept pieces of one position.
  struct Frame {
    std::array<Bits, kBitsIn<Bits>> anchors;  // of each kept kind
    Bits free;
    Rank first_base;
  };

  // The index of the melts that keep these pieces. It counts against the IndexBudget for as long
  // as it is held. Throws LimitError.
  static std::shared_ptr<const MeltIndex> of(const Melt& melt, IndexUse use = IndexUse::kAny);

  MeltIndex(const Melt& melt, Budget& budget, std::uint64_t room, IndexUse use)
      : grid_(melt.board.grid<Bits>()),
        placements_(grid_, melt.kept, budget, room, use),
        mirror_(melt.board, melt.kept),
        gaps_(melt.gaps),
        free_cells_(count_free_cells(melt)),
        gap_sets_(count_gap_sets(melt)) {}

  const Grid<Bits>& grid() const { return grid_; }
  const Placements<Bits>& placements() const { return placements_; }
  const Mirror<Bits>& mirror() const { return mirror_; }
  std::uint64_t bytes() const { return placements_.bytes(); }
  Rank gap_sets() const { return gap_sets_; }
  // kCountless if there are too many to number.
  Rank bases() const { return capped_product(placements_.size(), gap_sets_); }

  // Fills in the rest of a frame from its anchors.
  void complete(Frame& frame) const {
    frame.free = free_beside(frame);
    frame.first_base = placements_.rank(frame.anchors.data()) * gap_sets_;
  }
  void unrank(Rank base, Frame& frame) const {
    placements_.unrank(base / gap_sets_, frame.anchors.data());
    frame.free = free_beside(frame);
    frame.first_base = base - base % gap_sets_;
  }
  bool holds(const Frame& frame, Rank base) const { return base - frame.first_base < gap_sets_; }

  Rank base(const Frame& frame, Bits gaps) const {
    return frame.first_base + gap_rank(gaps, frame.free);
  }
  // The base once a kept piece has moved, leaving these gaps. `frame` ends as it began.
  Rank base_after(Frame& frame, unsigned kind, Move move, Bits gaps) const {
    const Shape<Bits>& shape = placements_.shape(kind);
    const Bits change = bit<Bits>(move.from) ^ bit<Bits>(move.to);
    frame.anchors[kind] ^= change;
    const Rank placement = placements_.rank(frame.anchors.data());
    frame.anchors[kind] ^= change;
    return placement * gap_sets_ +
           gap_rank(gaps, frame.free ^ shape.at(move.from) ^ shape.at(move.to));
  }
  // The base of a position's mirror image.
  Rank image_base(const Bits* anchors, Bits gaps) const {
    Frame image;
    mirror_.reflect(anchors, image.anchors.data());
    complete(image);
    return base(image, grid_.mirrored(gaps));
  }
  Bits gaps_at(const Frame& frame, Rank base) const {
    if (has_no_filler()) return frame.free;
    return deposit(subset_at<Bits>(base - frame.first_base, gaps_, free_cells_), frame.free);
  }

 private:
  // Then there may be more gaps than a subset can be ranked with.
  bool has_no_filler() const { return sizeof(Bits) > sizeof(Word) && gaps_ == free_cells_; }
  Rank gap_rank(Bits gaps, Bits free) const {
    return has_no_filler() ? 0 : subset_rank(extract(gaps, free));
  }

  Bits free_beside(const Frame& frame) const {
    Bits free = grid_.floor();
    for (unsigned kind = 0; kind < placements_.kinds(); ++kind) {
      free ^= placements_.shape(kind).covered_by(frame.anchors[kind]);
    }
    return free;
  }

  Grid<Bits> grid_;
  Placements<Bits> placements_;
  Mirror<Bits> mirror_;
  unsigned gaps_, free_cells_;
  Rank gap_sets_;
};

// A base has 2 to the power of this many ranks.
inline unsigned lane_bits(const Melt& melt) {
  return melt.witness == 0 ? 0 : std::bit_width(melt.board.rows * melt.board.columns - 1);
}

// The number of bases, or kCountless. Throws LimitError, as `MeltIndex::of` does.
Rank count_bases(const Melt& melt, IndexUse use = IndexUse::kAny);

// As Space::cost.
std::uint64_t generation_cost(const Melt& melt);

}  // namespace leapslide::blocks
