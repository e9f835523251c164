#include "base/bits.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

namespace leapslide {
namespace {

TEST(Bits, ExtractAndDepositMatchTheirDefinitionOnEitherPath) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Word bits = random();
    const Word mask = trial % 2 == 0 ? random() : random() >> trial % 64;
    Word gathered = 0;
    Word spread = 0;
    unsigned taken = 0;
    for (unsigned index = 0; index < 64; ++index) {
      if ((mask >> index & 1) == 0) continue;
      gathered |= (bits >> index & 1) << taken;
      spread |= (bits >> taken++ & 1) << index;
    }
    ASSERT_EQ(count(mask), taken);
    ASSERT_EQ(extract(bits, mask), gathered);
    ASSERT_EQ(extract_portably(bits, mask), gathered);
    ASSERT_EQ(deposit(bits, mask), spread);
    ASSERT_EQ(deposit_portably(bits, mask), spread);
  }
}

TEST(Bits, BytesBetweenTwoBoundsAreFoundWithBothEndsIncluded) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 500; ++trial) {
    std::array<std::uint8_t, 64> bytes{};
    for (std::uint8_t& byte : bytes) byte = random();
    const auto [least, most] = std::minmax(bytes[trial % 64], bytes[trial % 61]);
    Word expected = 0;
    for (unsigned at = 0; at < 64; ++at)
      expected |= Word{least <= bytes[at] && bytes[at] <= most} << at;
    ASSERT_EQ(bytes_between(bytes.data(), least, most), expected);
  }
}

}  // namespace

}  // namespace leapslide
