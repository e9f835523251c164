#include "base/bits.h"

#include <array>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace leapslide {
namespace {

bool has_fast_bits() noexcept {
#if defined(__x86_64__)
  __builtin_cpu_init();
  // AMD's families 15h and 17h run pext and pdep in microcode, no faster than the loops below.
  return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
         !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
#else
  return false;
#endif
}

#if defined(__x86_64__)
[[gnu::target("avx512bw")]] void fill_by_masks(std::uint8_t* bytes, std::span<const Word> selected,
                                               std::uint8_t value) {
  const __m512i values = _mm512_set1_epi8(static_cast<char>(value));
  for (const Word mask : selected) {
    _mm512_mask_storeu_epi8(bytes, mask, values);
    bytes += 64;
  }
}
#endif

}  // namespace

const bool kFastBits = has_fast_bits();

Word extract_portably(Word bits, Word mask) {
  Word gathered = 0;
  for (const unsigned index : Ones(bits & mask)) gathered |= bit(count(mask & low_bits(index)));
  return gathered;
}

Word deposit_portably(Word bits, Word mask) {
  Word spread = 0;
  for (; bits != 0 && mask != 0; bits >>= 1, mask &= mask - 1) spread |= mask & -mask & -(bits & 1);
  return spread;
}

// Less `least`, the bytes below it wrap round, so that one comparison tests both ends.
Word bytes_between(const std::uint8_t* bytes, std::uint8_t least, std::uint8_t most) {
  const std::uint8_t span = most - least;
  std::array<std::uint8_t, 64> inside;
  for (unsigned at = 0; at < 64; ++at)
    inside[at] = static_cast<std::uint8_t>(bytes[at] - least) <= span;
  Word found = 0;
  for (unsigned at = 0; at < 64; at += 8) found |= Word{bit_of_each(&inside[at], 0)} << at;
  return found;
}

void fill_selected(std::uint8_t* bytes, std::span<const Word> selected, std::uint8_t value) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512bw")) return fill_by_masks(bytes, selected, value);
#endif
  for (const Word mask : selected) {
    for (const unsigned index : Ones(mask)) bytes[index] = value;
    bytes += 64;
  }
}

}  // namespace leapslide
