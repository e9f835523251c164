// Gives every position of a piece set a number of its own, with no index. Most numbers go unused.
#pragma once

#include "base/subsets.h"
#include "blocks/position.h"
#include "puzzle/table.h"

namespace leapslide::blocks {

// In reading order, each cell that no earlier piece covers is a gap or a piece's anchor. The number
// is the rank of that sequence among all the orders of its symbols: for each kind in turn, which of
// the places that are still unclaimed it has.
template <class Bits>
class SequenceCode {
 public:
  explicit SequenceCode(const PieceSet& set) : symbols_(set.gaps) {
    for (const Kind& kind : set.kinds) symbols_ += kind.pieces;
    for (unsigned left = symbols_; const Kind& kind : set.kinds) {
      digits_.push_back({choose(left, kind.pieces), kind.pieces, left});
      size_ = capped_product(size_, digits_.back().base);
      left -= kind.pieces;
    }
  }

  // kCountless, and nothing else works, if the numbers do not fit a rank.
  Rank size() const { return symbols_ <= kBitsIn<Word> ? size_ : kCountless; }

  Rank rank(const Position<Bits>& position) const { return rank_after(position, 0, {}); }
  Rank rank_after(const Position<Bits>& position, unsigned moved, Move move) const {
    const Bits change = bit<Bits>(move.from) ^ bit<Bits>(move.to);
    Bits unclaimed = position.gaps() ^ position.changed_by(moved, move);
    // From the last kind back, so that each adds its own anchors to those it is ranked among.
    Rank rank = 0;
    for (unsigned kind = digits_.size(); kind-- > 0;) {
      const Bits anchors = position.anchors(kind) ^ (kind == moved ? change : 0);
      unclaimed |= anchors;
      rank =
          rank * digits_[kind].base + subset_rank(static_cast<Word>(extract(anchors, unclaimed)));
    }
    return rank;
  }

  // False, and `position` is unchanged, if the pieces cannot be laid in that order.
  bool unrank(Rank rank, Position<Bits>& position) const {
    std::array<std::uint8_t, kBitsIn<Word>> kind_at;
    Word unclaimed = low_bits(symbols_);
    for (unsigned kind = 0; const auto [base, pieces, places] : digits_) {
      const Word subset = pieces == 1 ? bit(rank % base) : subset_at(rank % base, pieces, places);
      const Word own = deposit(subset, unclaimed);
      for (const unsigned place : Ones(own)) kind_at[place] = kind;
      unclaimed ^= own;
      rank /= base;
      ++kind;
    }
    std::array<Bits, kBitsIn<Word>> anchors;
    std::fill_n(anchors.begin(), digits_.size(), 0);
    Bits open = position.grid().floor();  // with the gaps that have been passed
    for (unsigned laid = 0; const unsigned place : Ones(low_bits(symbols_) ^ unclaimed)) {
      const Shape<Bits>& shape = position.shape(kind_at[place]);
      const Bits anchor = deposit(bit<Bits>(place - laid++), open) & shape.anchors;
      if (anchor == 0 || (shape.at(lowest(anchor)) & ~open) != 0) return false;
      anchors[kind_at[place]] |= anchor;
      open ^= shape.at(lowest(anchor));
    }
    position.place([&](unsigned kind) { return anchors[kind]; });
    return true;
  }

 private:
  struct Digit {
    Rank base;
    unsigned pieces, places;
  };

  std::vector<Digit> digits_;  // by kind, the least significant first
  unsigned symbols_;
  Rank size_ = 1;
};

}  // namespace leapslide::blocks
