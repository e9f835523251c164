// The left-to-right reflection of a piece set that is its own mirror image.
#pragma once

#include "blocks/piece_set.h"

namespace leapslide::blocks {

// For each kind, the kind that its image is. Empty unless the walls, goals and types all mirror.
std::vector<std::uint16_t> image_kinds(const Board& board, std::span<const Kind> kinds);

template <class Bits>
class Mirror {
 public:
  // One that does not exist.
  Mirror() = default;
  Mirror(const Board& board, std::span<const Kind> kinds)
      : cells_(board.size()), kinds_(image_kinds(board, kinds)), anchors_(kinds_.size() * cells_) {
    const Grid<Bits> grid = board.grid<Bits>();
    for (unsigned kind = 0; kind < kinds_.size(); ++kind) {
      const Shape<Bits> shape = grid.shape_of(kinds[kind].type);
      for (const Cell anchor : Ones(shape.anchors))
        anchors_[kind * cells_ + anchor] = lowest(grid.mirrored(shape.at(anchor)));
    }
  }

  bool exists() const { return !kinds_.empty(); }
  unsigned image_kind(unsigned kind) const { return kinds_[kind]; }
  Bits image_anchor(unsigned kind, Cell anchor) const {
    return bit<Bits>(anchors_[kind * cells_ + anchor]);
  }
  // Where the images of these pieces are anchored.
  Bits image_anchors(unsigned kind, Bits pieces) const {
    Bits image = 0;
    for (const Cell anchor : Ones(pieces)) image |= image_anchor(kind, anchor);
    return image;
  }

  // A folded table holds, of a skeleton and its image, the one whose anchors are the lesser, the
  // last kind first. The last kinds are the goal's and the largest, which seldom move.
  struct Side {
    bool flipped, symmetric;
    unsigned deciding_kind;
  };
  Side side_of(const Bits* anchors) const {
    for (unsigned kind = kinds_.size(); kind-- > 0;) {
      const Bits image = image_anchors(kinds_[kind], anchors[kinds_[kind]]);
      if (image != anchors[kind]) return {image < anchors[kind], false, kind};
    }
    return {false, true, 0};
  }
  // Whether a skeleton stays on its side, whatever move a piece of this kind makes.
  bool keeps_side(Side side, unsigned kind) const {
    return std::max<unsigned>(kind, kinds_[kind]) < side.deciding_kind;
  }
  void reflect(const Bits* anchors, Bits* image) const {
    for (unsigned kind = 0; kind < kinds_.size(); ++kind)
      image[kinds_[kind]] = image_anchors(kind, anchors[kind]);
  }

  // For the skeleton that results when a piece of `kind` moves between the anchors `change`. If a
  // folded table holds its image, this writes that and calls `use_image`. True if it holds the
  // skeleton itself. A symmetric one has both images of each position, so then it does both.
  // `anchors` end as they began.
  template <class UseImage>
  bool fold(Bits* anchors, unsigned kind, Bits change, Bits* image,
            const UseImage& use_image) const {
    anchors[kind] ^= change;
    const Side side = side_of(anchors);
    if (side.flipped || side.symmetric) reflect(anchors, image);
    anchors[kind] ^= change;
    if (side.flipped || side.symmetric) use_image();
    return !side.flipped;
  }

 private:
  unsigned cells_ = 0;
  std::vector<std::uint16_t> kinds_, anchors_;
};

}  // namespace leapslide::blocks
