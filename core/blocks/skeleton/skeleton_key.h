// A skeleton as a key of at most two words, which needs no index.
#pragma once

#include "blocks/melt/melt_index.h"

namespace leapslide::blocks {

// In reading order, each cell that no earlier piece covers is a free cell or an anchor. A key has a
// bit for each of those, set if it is an anchor; then for each binary digit of the kinds' numbers a
// field with a bit for each piece; and then a number of the caller's.
template <class Bits>
class SkeletonKey {
 public:
  struct Skeleton {
    static constexpr unsigned kMaxDigits = std::bit_width(kBitsIn<Bits> - 1);

    std::array<Bits, kBitsIn<Bits>> anchors;        // of each kind
    std::array<std::uint8_t, kBitsIn<Bits>> kinds;  // by anchor
    std::array<Bits, kMaxDigits> planes;            // the anchors whose kind has each digit set
    Bits all_anchors, free;
  };

  explicit SkeletonKey(const Melt& melt)
      : floor_(melt.board.grid<Bits>().floor()),
        symbols_(count_free_cells(melt)),
        digits_(std::bit_width(melt.kept.size() - 1)) {
    for (const Kind& kind : melt.kept) {
      shapes_.push_back(static_cast<Bits>(kind.type.outline >> lowest(kind.type.outline)));
      pieces_ += kind.pieces;
    }
    symbols_ += pieces_;
    const auto laid = std::make_shared<std::vector<Laid>>();
    for (const Bits shape : shapes_) {
      for (Cell anchor = 0; anchor < kBitsIn<Bits>; ++anchor)
        laid->push_back({bit<Bits>(anchor), shape << anchor});
    }
    laid_ = laid;
  }

  // Nothing else works unless this holds.
  bool fits() const { return symbols_ <= kBitsIn<Word>; }

  unsigned bits() const { return symbols_ + digits_ * pieces_; }

  // Fills in the rest of a skeleton, but for its `kinds`, from its anchors.
  void complete(Skeleton& skeleton) const {
    skeleton.all_anchors = 0;
    skeleton.free = floor_;
    skeleton.planes = {};
    for (unsigned kind = 0; kind < shapes_.size(); ++kind) {
      const Bits anchors = skeleton.anchors[kind];
      skeleton.all_anchors |= anchors;
      skeleton.free ^= anchors * shapes_[kind];
      for (unsigned digit = 0; digit < digits_; ++digit)
        skeleton.planes[digit] |= anchors & -Bits{kind >> digit & 1};
    }
  }

  // The key once a piece of `kind` has moved between the anchors `change`, leaving `free`.
  DoubleWord write(const Skeleton& skeleton, unsigned kind, Bits change, Bits free) const {
    const Bits anchors = skeleton.all_anchors ^ change;
    const auto pack = [&]<class Key>(Key key) {
      for (unsigned digit = digits_; digit-- > 0;) {
        const Bits plane = skeleton.planes[digit] ^ (change & -Bits{kind >> digit & 1});
        key = key << pieces_ | static_cast<Word>(extract(plane, anchors));
      }
      return DoubleWord{key << 1 << (symbols_ - 1) |
                        static_cast<Word>(extract(anchors, anchors | free))};
    };
    return bits() <= kBitsIn<Word> ? pack(Word{0}) : pack(DoubleWord{0});
  }

  void read(DoubleWord key, Skeleton& skeleton) const {
    std::fill_n(skeleton.anchors.begin(), shapes_.size(), 0);
    std::array<Word, Skeleton::kMaxDigits> fields{};
    for (unsigned digit = 0; digit < digits_; ++digit)
      fields[digit] = low_half(key >> (symbols_ + digit * pieces_));
    Bits open = floor_, all = 0;
    // `open` keeps the free cells that have been passed, and loses the pieces' own.
    for (unsigned piece = 0; const unsigned symbol : Ones(low_half(key) & low_bits(symbols_))) {
      unsigned kind = 0;
      for (unsigned digit = 0; digit < digits_; ++digit)
        kind |= unsigned{has_bit(fields[digit], piece)} << digit;
      const Cell anchor = nth_cell(open, symbol - piece++);
      const Laid& laid = (*laid_)[kind * kBitsIn<Bits> + anchor];
      skeleton.anchors[kind] |= laid.anchor;
      skeleton.kinds[anchor] = kind;
      all |= laid.anchor;
      open ^= laid.cells;
    }
    skeleton.all_anchors = all;
    skeleton.free = open;
    for (unsigned digit = 0; digit < digits_; ++digit)
      skeleton.planes[digit] = deposit(Bits{fields[digit]}, all);
  }

 private:
  struct Laid {
    Bits anchor, cells;
  };

  static Cell nth_cell(Bits cells, unsigned before) {
    const Word low = word_at(cells, 0);
    if (sizeof(Bits) == sizeof(Word) || before < count(low))
      return lowest(deposit(bit(before), low));
    return 64 + lowest(deposit(bit(before - count(low)), word_at(cells, 1)));
  }

  std::shared_ptr<const std::vector<Laid>> laid_;  // by kind and anchor
  Bits floor_;
  std::vector<Bits> shapes_;
  unsigned pieces_ = 0, symbols_, digits_;
};

}  // namespace leapslide::blocks
