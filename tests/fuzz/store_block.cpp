// The block decoder: what it accepts must be in order, and must survive packing again.
#include <fuzzer/FuzzedDataProvider.h>

#include "tests/fuzz/frame.h"

using namespace leapslide;
using namespace leapslide::store;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  const bool sparse = input.ConsumeBool(), framed = input.ConsumeBool();
  const unsigned width = input.PickValueInArray({1, 2, 4});
  const auto count = input.ConsumeIntegralInRange<std::size_t>(1, 255);
  const RankRange cover{input.ConsumeIntegral<Rank>(), input.ConsumeIntegral<Rank>()};
  const std::vector<std::uint8_t> bytes = input.ConsumeRemainingBytes<std::uint8_t>();
  // A fuzzer seldom guesses a zstd frame, so half of the inputs are given one.
  const std::string packed = framed ? frame(bytes) : std::string(bytes.begin(), bytes.end());

  SliceBuffer first(count, width, sparse), second(count, width, sparse);
  const MutableSlice block = first.slice(), again = second.slice();
  if (!unpack_block(packed, cover, block)) return 0;
  for (Rank least = cover.begin; const Rank rank : block.ranks) {
    if (rank < least || rank >= cover.end) std::abort();
    least = rank + 1;
  }
  if (!unpack_block(pack_block({block.values, block.ranks, width}, cover.begin), cover, again) ||
      !std::equal(block.values.begin(), block.values.end(), again.values.begin()) ||
      !std::equal(block.ranks.begin(), block.ranks.end(), again.ranks.begin())) {
    std::abort();
  }
  return 0;
}
