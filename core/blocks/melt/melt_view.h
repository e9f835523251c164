// A real position as a melt sees it.
#pragma once

#include <utility>

#include "blocks/melt/melt_index.h"
#include "blocks/position.h"

namespace leapslide::blocks {

template <class Bits>
class MeltView {
 public:
  // `melt` must apply to `set`.
  MeltView(const Melt& melt, const PieceSet& set, IndexUse use = IndexUse::kAny)
      : index_(MeltIndex<Bits>::of(melt, use)) {
    for (const Kind& kind : set.kinds) {
      const auto found = std::find(melt.kept.begin(), melt.kept.end(), kind);
      kept_as_.push_back(melt.keeps(kind) ? found - melt.kept.begin() : kMelted);
    }
    frame_.first_base = kCountless;
  }

  const MeltIndex<Bits>& index() const { return *index_; }

  // Must be called after the position changes, before `base` or `base_after`.
  void look_at(const Position<Bits>& position) {
    bool same = frame_.first_base != kCountless;
    for (unsigned kind = 0; kind < kept_as_.size(); ++kind) {
      if (kept_as_[kind] == kMelted) continue;
      same &= std::exchange(frame_.anchors[kept_as_[kind]], position.anchors(kind)) ==
              position.anchors(kind);
    }
    if (!same) index_->complete(frame_);
  }

  Rank base(const Position<Bits>& position) const { return index_->base(frame_, position.gaps()); }
  Rank base_after(const Position<Bits>& position, unsigned kind, Move move) {
    const Bits gaps = position.gaps() ^ position.changed_by(kind, move);
    if (kept_as_[kind] == kMelted) return index_->base(frame_, gaps);
    return index_->base_after(frame_, kept_as_[kind], move, gaps);
  }

  // For a melt with a second witness, which needs no `look_at`: the base of the position whose
  // kinds lie on `anchors_of(kind)`.
  template <class AnchorsOf>
  Rank base_with(const AnchorsOf& anchors_of, Bits second_witness, Bits gaps) {
    take(anchors_of);
    frame_.anchors[0] = second_witness;
    index_->complete(frame_);
    return index_->base(frame_, gaps);
  }

  // The number of the skeleton whose kinds lie on `anchors_of(kind)`, or of its mirror image if a
  // folded table holds that. It needs no `look_at`.
  template <class AnchorsOf>
  Rank folded_skeleton(const AnchorsOf& anchors_of) {
    take(anchors_of);
    const Mirror<Bits>& mirror = index_->mirror();
    if (!mirror.side_of(frame_.anchors.data()).flipped)
      return index_->placements().rank(frame_.anchors.data());
    std::array<Bits, kBitsIn<Bits>> image;
    mirror.reflect(frame_.anchors.data(), image.data());
    return index_->placements().rank(image.data());
  }
  // Likewise the base.
  template <class AnchorsOf>
  Rank folded_base(const AnchorsOf& anchors_of, Bits gaps) {
    take(anchors_of);
    if (index_->mirror().side_of(frame_.anchors.data()).flipped)
      return index_->image_base(frame_.anchors.data(), gaps);
    index_->complete(frame_);
    return index_->base(frame_, gaps);
  }

  // The inverse of `base`, for an exact melt: sets `position` to the one that `base` stands for.
  void place(Rank base, Position<Bits>& position) {
    if (!index_->holds(frame_, base)) index_->unrank(base, frame_);
    position.place([&](unsigned kind) {
      return kept_as_[kind] == kMelted ? frame_.free ^ index_->gaps_at(frame_, base)
                                       : frame_.anchors[kept_as_[kind]];
    });
  }

 private:
  static constexpr unsigned kMelted = ~0U;

  template <class AnchorsOf>
  void take(const AnchorsOf& anchors_of) {
    for (unsigned kind = 0; kind < kept_as_.size(); ++kind) {
      if (kept_as_[kind] != kMelted) frame_.anchors[kept_as_[kind]] = anchors_of(kind);
    }
  }

  std::shared_ptr<const MeltIndex<Bits>> index_;
  std::vector<unsigned> kept_as_;  // for each of the puzzle's kinds, which of the melt's it is
  typename MeltIndex<Bits>::Frame frame_{};
};

}  // namespace leapslide::blocks
