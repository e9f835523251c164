// A block is a few thousand bytes of a table as one zstd frame: the unit of random access.
#pragma once

#include <span>

#include "puzzle/table_reader.h"

namespace leapslide::store {

// Neighbouring values of a table, and for a sparse table the rank of each.
template <class Byte, class Number>
struct BasicSlice {
  std::span<Byte> values;
  std::span<Number> ranks;
  unsigned width;

  std::size_t size() const { return values.size() / width; }
  // Up to `count` of them, from number `first` on.
  BasicSlice part(std::uint64_t first, std::uint64_t count) const {
    count = std::min<std::uint64_t>(count, size() - first);
    return {values.subspan(first * width, count * width),
            ranks.empty() ? ranks : ranks.subspan(first, count), width};
  }
};
using Slice = BasicSlice<const std::uint8_t, const Rank>;
using MutableSlice = BasicSlice<std::uint8_t, Rank>;

// Memory for a slice.
class SliceBuffer {
 public:
  SliceBuffer(std::size_t size, unsigned width, bool sparse)
      : values_(size * width), ranks_(sparse ? size : 0), width_(width) {}
  MutableSlice slice() { return {values_, ranks_, width_}; }

 private:
  std::vector<std::uint8_t> values_;
  std::vector<Rank> ranks_;
  unsigned width_;
};

// A block's cover is the ranks that it answers for; those that a sparse block does not list are
// unsolvable. `first` is where it begins.
std::string pack_block(Slice block, Rank first);
// False unless `packed` fills `out` exactly, with ranks that ascend within `cover`.
bool unpack_block(std::string_view packed, RankRange cover, MutableSlice out);

}  // namespace leapslide::store
