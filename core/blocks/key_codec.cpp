#include "blocks/key_codec.h"

namespace leapslide::blocks {
namespace {

// Appends fields of up to 64 bits to a row of words.
class BitWriter {
 public:
  explicit BitWriter(Word* words) : next_(words) {}

  void put(Word field, unsigned width) {
    pending_ |= field << used_;
    used_ += width;
    if (used_ < 64) return;
    *next_++ = pending_;
    used_ -= 64;
    pending_ = field >> 1 >> (width - used_ - 1);
  }
  template <class Bits>
  void put(const Bits& field, unsigned width) {
    for (unsigned word = 0; word < kBitsIn<Bits> / 64 && 64 * word < width; ++word)
      put(word_at(field, word), std::min(width - 64 * word, 64U));
  }
  void finish() {
    if (used_ != 0) *next_ = pending_;
  }

 private:
  Word* next_;
  Word pending_ = 0;
  unsigned used_ = 0;
};

template <class Bits>
Bits read_field(const Word* words, unsigned start, unsigned width) {
  Bits field = words[start / 64] >> start % 64;
  for (unsigned have = 64 - start % 64; have < width; have += 64) {
    field |= Bits{words[(start + have) / 64]} << have;
  }
  return field & low_bits<Bits>(width);
}

}  // namespace

template <class Bits>
KeyCodec<Bits>::KeyCodec(const PieceSet& set, bool folded)
    : digits_(std::bit_width(set.kinds.size() - 1)),
      mirror_(folded ? Mirror<Bits>(set.board, set.kinds) : Mirror<Bits>()) {
  const Grid<Bits> grid = set.board.grid<Bits>();
  for (const Kind& kind : set.kinds) {
    pieces_ += kind.pieces;
    for (const Cell anchor : Ones(grid.shape_of(kind.type).anchors))
      cells_ = std::max(cells_, anchor + 1);
  }
  words_ = (cells_ + digits_ * pieces_ + 63) / 64;
}

template <class Bits>
void KeyCodec<Bits>::toggle(Planes& planes, unsigned kind, Bits anchors) const {
  planes.back() ^= anchors;
  for (const unsigned digit : Ones(Word{kind})) planes[digit] ^= anchors;
}

template <class Bits>
void KeyCodec<Bits>::track(const Position<Bits>& position) {
  planes_ = {};
  for (unsigned kind = 0; kind < position.kinds(); ++kind)
    toggle(planes_, kind, position.anchors(kind));
  track_image(position);
}

template <class Bits>
void KeyCodec<Bits>::track_image(const Position<Bits>& position) {
  if (!symmetric()) return;
  image_planes_ = {};
  for (unsigned kind = 0; kind < position.kinds(); ++kind) {
    toggle(image_planes_, mirror_.image_kind(kind),
           mirror_.image_anchors(kind, position.anchors(kind)));
  }
}

template <class Bits>
void KeyCodec<Bits>::apply(unsigned kind, Move move) {
  toggle(planes_, kind, bit<Bits>(move.from) | bit<Bits>(move.to));
  if (!symmetric()) return;
  toggle(image_planes_, mirror_.image_kind(kind), image_change(kind, move));
}

template <class Bits>
void KeyCodec<Bits>::pack(const Planes& planes, unsigned kind, Bits change, Word* key) const {
  const Bits all = planes.back() ^ change;
  const auto field = [&](unsigned digit) {
    return extract(planes[digit] ^ (change & -Bits{kind >> digit & 1}), all);
  };
  if (words_ == 1) {
    auto packed = static_cast<Word>(all);
    for (unsigned digit = 0, used = cells_; digit < digits_; ++digit, used += pieces_)
      packed |= static_cast<Word>(field(digit)) << used;
    *key = packed;
    return;
  }
  BitWriter writer(key);
  writer.put(all, cells_);
  for (unsigned digit = 0; digit < digits_; ++digit) writer.put(field(digit), pieces_);
  writer.finish();
}

template <class Bits>
void KeyCodec<Bits>::write_changed(unsigned kind, Bits change, unsigned image_kind, Bits its_change,
                                   Word* key) const {
  // Keys are ordered by their anchors first, so the lesser image is usually known before packing.
  const Bits own = planes_.back() ^ change;
  const Bits image = image_planes_.back() ^ its_change;
  const bool flip = symmetric() && image < own;
  pack(flip ? image_planes_ : planes_, flip ? image_kind : kind, flip ? its_change : change, key);
  if (!symmetric() || image != own) return;
  std::array<Word, kMaxWords> other;
  pack(image_planes_, image_kind, its_change, other.data());
  if (std::lexicographical_compare(other.data(), &other[words_], key, key + words_)) {
    std::copy_n(other.begin(), words_, key);
  }
}

template <class Bits>
LEAPSLIDE_WIDE_VECTORS void KeyCodec<Bits>::write_after(std::span<const Move> moves,
                                                        Word* keys) const {
  for (const Move move : moves) {
    const unsigned kind = kind_at(move.from);
    const Bits change = bit<Bits>(move.from) | bit<Bits>(move.to);
    if (symmetric()) {
      write_changed(kind, change, mirror_.image_kind(kind), image_change(kind, move), keys);
    } else {
      pack(planes_, kind, change, keys);
    }
    keys += words_;
  }
}

template <class Bits>
Bits KeyCodec<Bits>::arrived_since(const Word* parent) const {
  const Bits before = read_field<Bits>(parent, 0, cells_);
  // A move changes two bits of the anchors. If the mirror image is two bits from the parent, the
  // key may have flipped the board, and then the piece that moved cannot be told.
  return symmetric() && count(image_planes_.back() ^ before) == 2 ? 0 : planes_.back() & ~before;
}

template <class Bits>
LEAPSLIDE_WIDE_VECTORS void KeyCodec<Bits>::read(const Word* key, Position<Bits>& position) {
  const Bits all = planes_.back() = read_field<Bits>(key, 0, cells_);
  for (unsigned digit = 0; digit < digits_; ++digit) {
    planes_[digit] = deposit(read_field<Bits>(key, cells_ + digit * pieces_, pieces_), all);
  }
  position.place([&](unsigned kind) {
    Bits anchors = all;
    for (unsigned digit = 0; digit < digits_; ++digit)
      anchors &= planes_[digit] ^ (Bits{kind >> digit & 1} - 1);
    return anchors;
  });
  track_image(position);
}

template <class Bits>
Word KeyCodec<Bits>::hash() const {
  const auto stir = [](Word hash, const Bits& plane) {
    for (unsigned word = 0; word < kBitsIn<Bits> / 64; ++word)
      hash = mix(hash ^ word_at(plane, word));
    return hash;
  };
  Word hash = stir(0, planes_.back());
  for (unsigned digit = 0; digit < digits_; ++digit) hash = stir(hash, planes_[digit]);
  return mix(hash);
}

template class KeyCodec<Word>;
template class KeyCodec<DoubleWord>;
template class KeyCodec<WideWord>;

}  // namespace leapslide::blocks
