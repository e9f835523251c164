// The pattern bound of a gated puzzle, read from the tables of the puzzle inside its doorway.
#pragma once

#include "blocks/melt/doorway.h"
#include "blocks/melt/pattern_bound.h"

namespace leapslide::blocks {

// As PatternBound. It is 0 once the goal piece is through the doorway.
template <class Bits>
class InnerBound {
 public:
  InnerBound(std::span<const Pattern> patterns, const Doorway& doorway)
      : position_(doorway.inner),
        patterns_(patterns, doorway.inner),
        box_(static_cast<Bits>(doorway.box)),
        inside_(static_cast<Bits>(doorway.inside)),
        hero_(doorway.hero),
        beyond_(doorway.beyond),
        inner_kinds_(doorway.inner_kinds),
        outer_kinds_(inner_kinds_.size()) {
    for (unsigned kind = 0; kind < inner_kinds_.size(); ++kind)
      outer_kinds_[inner_kinds_[kind]] = kind;
    for (unsigned inner = 0; const Cell cell : Ones(box_)) inner_cells_[cell] = inner++;
  }

  const PatternBound<Word>& patterns() const { return patterns_; }
  // A move out of the room passes the doorway, so it begins at most one move from there.
  void make_consistent() {
    patterns_.make_consistent();
    beyond_ = 0;
  }

  void look_at(const Position<Bits>& whole) {
    is_inside_ = (whole.anchors(hero_) & inside_) != 0;
    if (!is_inside_) return;
    position_.place([&](unsigned kind) {
      return static_cast<Word>(extract(whole.anchors(outer_kinds_[kind]), box_));
    });
    patterns_.look_at(position_);
  }

  Distance of() { return is_inside_ ? plus_beyond(patterns_.of(position_)) : 0; }

  Distance after(unsigned kind, Move move) {
    if (!is_inside_ || (kind == hero_ && !has_bit(inside_, move.to))) return 0;
    return plus_beyond(patterns_.after(position_, inner_kinds_[kind],
                                       {inner_cells_[move.from], inner_cells_[move.to]}));
  }

 private:
  Distance plus_beyond(Distance inner) const {
    return inner == kInfinite ? inner : inner + beyond_;
  }

  Position<Word> position_;
  PatternBound<Word> patterns_;
  Bits box_, inside_;
  unsigned hero_;
  Distance beyond_;
  std::vector<unsigned> inner_kinds_, outer_kinds_;
  std::array<std::uint8_t, kBitsIn<Bits>> inner_cells_{};
  bool is_inside_ = false;
};

}  // namespace leapslide::blocks
