#include "base/bits.h"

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

}  // namespace leapslide
