#include "base/buffer.h"

#include <gtest/gtest.h>
#include <leapslide.h>

namespace leapslide {
namespace {

TEST(Buffer, KeepsItsItemsAndAddsZerosAsItGrowsFromTheHeapIntoMappedPages) {
  Buffer<std::uint32_t> buffer(10);
  buffer[9] = 77;
  for (const std::size_t size : {1'000U, 1'000'000U, 10'000'000U}) {
    buffer.grow(size);
    ASSERT_EQ(buffer.size(), size);
    EXPECT_EQ(buffer[9], 77U);
    EXPECT_EQ(buffer[size - 1], 0U);
  }
}

TEST(Buffer, ASizeBeyondTheAddressSpaceIsALimitAndDoesNotWrapRound) {
  Buffer<std::uint64_t> buffer(1);
  EXPECT_THROW(buffer.grow((std::uint64_t{1} << 61) + 2), LimitError);
  EXPECT_EQ(buffer.size(), 1U);
}

}  // namespace
}  // namespace leapslide
