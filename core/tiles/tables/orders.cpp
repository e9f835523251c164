#include "tiles/tables/orders.h"

#include <algorithm>
#include <numeric>

namespace leapslide::tiles {

Orders::Orders(unsigned tiles) : tiles_(tiles) {
  for (unsigned factor = 2; factor <= tiles; ++factor) size_ *= factor;
}

// Digit 0 is always 0, and digit 1 follows from the others and the parity.
Orders::Digits Orders::decode(Order order) const {
  Digits digits{};
  unsigned sum = 2 * order >= size_;
  order -= sum * (size_ / 2);
#pragma GCC unroll 16  // constant divisors become multiplications
  for (unsigned digit = 2; digit < kMaxTiles; ++digit) {
    sum += digits[digit] = order % (digit + 1);
    order /= digit + 1;
  }
  digits[1] = sum % 2;
  return digits;
}

Order Orders::encode(const Digits& digits) const {
  Order order = 0;
  unsigned sum = digits[1];
#pragma GCC unroll 16
  for (unsigned digit = 2, weight = 1; digit < kMaxTiles; weight *= ++digit) {
    order += digits[digit] * weight;
    sum += digits[digit];
  }
  return order + sum % 2 * (size_ / 2);
}

Order Orders::of(const Sequence& sequence) const {
  Digits digits{};
  Cells later = 0;
  for (unsigned digit = 0; digit < tiles_; ++digit) {
    const unsigned tile = sequence[tiles_ - 1 - digit];
    digits[digit] = count_before(later, tile);
    later |= only(tile);
  }
  return encode(digits);
}

Sequence Orders::at(Order order) const {
  const Digits digits = decode(order);
  Sequence sequence{};
  Word unused = low_bits(tiles_);
  for (unsigned place = 0; place < tiles_; ++place) {
    sequence[place] = lowest(deposit(bit(digits[tiles_ - 1 - place]), unused));
    unused ^= bit(sequence[place]);
  }
  return sequence;
}

// Swapping neighbours swaps their digits, and adds or removes the one inversion between them.
// The earlier tile is the larger of the two exactly when its digit is the larger.
Order Orders::moved(Order order, unsigned from, unsigned to) const {
  if (from == to) return order;
  Digits digits = decode(order);
  const auto swap_with_next = [&](unsigned place) {
    std::uint8_t &first = digits[tiles_ - 1 - place], &second = digits[tiles_ - 2 - place];
    const unsigned was_first = first, inverted = first > second;
    first = second + 1 - inverted;
    second = was_first - inverted;
  };
  while (from < to) swap_with_next(from++);
  while (from > to) swap_with_next(--from);
  return encode(digits);
}

// A longer move is a shorter one and then a swap, so only the swaps need arithmetic.
OrderMoves::OrderMoves(const Orders& orders, unsigned reach)
    : size_(orders.size()), moved_(start(orders.tiles(), 0)) {
  const auto fill = [&](unsigned from, unsigned to, auto moved) {
    std::uint16_t* const out = &moved_[start(from, to)];
    for (Order order = 0; order < size_; ++order) out[order] = moved(order);
  };
  for (unsigned span = 0; span < reach; ++span) {
    for (unsigned low = 0, high = span; high < orders.tiles(); ++low, ++high) {
      if (span <= 1) {
        fill(low, high, [&](Order order) { return orders.moved(order, low, high); });
        fill(high, low, [&](Order order) { return row(low, high)[order]; });
        continue;
      }
      fill(low, high, [&](Order order) { return row(high - 1, high)[row(low, high - 1)[order]]; });
      fill(high, low, [&](Order order) { return row(low + 1, low)[row(high, low + 1)[order]]; });
    }
  }
}

}  // namespace leapslide::tiles
