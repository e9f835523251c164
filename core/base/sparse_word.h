// A word as a byte that tells which of its bytes are not zero, and then those bytes.
#pragma once

#include "base/bits.h"

namespace leapslide {

inline constexpr Word kByteLows = 0x0101010101010101;
static_assert(std::endian::native == std::endian::little);

// Writes nine bytes, and returns the end of those that count.
inline char* put_sparse(Word word, char* out) {
  // Adding 0x7f carries any of a byte's seven low bits into its top one.
  constexpr Word kSevens = kByteLows * 0x7f;
  const Word used = (((word & kSevens) + kSevens) | word) >> 7 & kByteLows;
  *out++ = static_cast<char>(extract(used, kByteLows));
  const Word packed = extract(word, used * 0xff);
  std::memcpy(out, &packed, sizeof packed);
  return out + count(used);
}

// Reads nine bytes, and moves `in` past those that count.
inline Word take_sparse(const char*& in) {
  const Word used = static_cast<std::uint8_t>(*in++);
  Word packed = 0;
  std::memcpy(&packed, in, sizeof packed);
  in += count(used);
  return deposit(packed, deposit(used, kByteLows) * 0xff);
}

}  // namespace leapslide
