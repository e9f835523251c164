// Packs a block position into as few words as will hold it.
#pragma once

#include "blocks/mirror.h"
#include "blocks/position.h"

namespace leapslide::blocks {

// A key is the bitboard of all anchors, then one field for each binary digit of the kinds'
// numbers, with a bit for each piece. If the puzzle is its own mirror image and `folded`, a
// position and its image share the lesser of their two keys.
template <class Bits>
class KeyCodec {
 public:
  explicit KeyCodec(const PieceSet& set, bool folded = true);

  std::size_t words() const { return words_; }

  // Call `track` after `Position::place`, and `apply` with each `Position::apply`.
  void track(const Position<Bits>& position);
  void apply(unsigned kind, Move move);

  void write(Word* key) const { write_changed(0, 0, 0, 0, key); }
  void write_after(std::span<const Move> moves, Word* keys) const;
  void read(const Word* key, Position<Bits>& position);

  // The anchor of the piece that has moved since the key `parent`; none if it cannot be told.
  Bits arrived_since(const Word* parent) const;

  // The kind of the piece anchored at this cell. Quicker than `Position::kind_at`.
  unsigned kind_at(Cell anchor) const {
    const Bits mask = bit<Bits>(anchor);
    unsigned kind = 0;
    for (unsigned digit = 0; digit < digits_; ++digit)
      kind |= unsigned{(planes_[digit] & mask) != 0} << digit;
    return kind;
  }

  // Differs between a position and its mirror image.
  Word hash() const;

 private:
  static constexpr unsigned kMaxDigits = std::bit_width(kBitsIn<Bits> - 1);
  static constexpr unsigned kMaxWords = kBitsIn<Bits> / 64 * (kMaxDigits + 1) + 2;
  // For each digit, the anchors whose kind has it set; last, all anchors.
  using Planes = std::array<Bits, kMaxDigits + 1>;

  bool symmetric() const { return mirror_.exists(); }
  Bits image_change(unsigned kind, Move move) const {
    return mirror_.image_anchor(kind, move.from) | mirror_.image_anchor(kind, move.to);
  }
  void toggle(Planes& planes, unsigned kind, Bits anchors) const;
  void track_image(const Position<Bits>& position);
  void pack(const Planes& planes, unsigned kind, Bits change, Word* key) const;
  void write_changed(unsigned kind, Bits change, unsigned image_kind, Bits its_change,
                     Word* key) const;

  unsigned cells_ = 0;  // up to the last that can be an anchor
  unsigned pieces_ = 0, digits_, words_;
  Planes planes_{}, image_planes_{};
  Mirror<Bits> mirror_;
};

}  // namespace leapslide::blocks
