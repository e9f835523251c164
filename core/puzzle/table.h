// A table gives each rank of a space its distance from the goal.
#pragma once

#include <leapslide.h>

#include <algorithm>
#include <cstring>
#include <numeric>

#include "base/budget.h"
#include "base/buffer.h"

namespace leapslide {

using Rank = std::uint64_t;

// What a table is of. The name alone decides the content, and the family can rebuild the space
// from it; the other fields spell it out for people.
struct TableSpec {
  std::string name;  // printable ASCII with no space, such as huarong:piece
  std::string family;
  bool exact = true;  // otherwise a pattern table, whose distances are lower bounds
  std::string rules, goal, metric;
  bool operator==(const TableSpec&) const = default;
};

inline constexpr Distance kDeepestInAByte = 0xfe;

// The bytes that each value of a table takes.
constexpr unsigned value_width(Distance deepest) {
  return deepest <= kDeepestInAByte ? 1 : deepest < 0xffff ? 2 : 4;
}

// Counts of positions. A rank may stand for two mirror images, or for none.
struct Census {
  std::uint64_t positions = 0;
  std::vector<std::uint64_t> by_distance;

  std::uint64_t solvable() const {
    return std::accumulate(by_distance.begin(), by_distance.end(), std::uint64_t{0});
  }
  unsigned width() const { return value_width(std::max<Distance>(by_distance.size(), 1) - 1); }
  bool operator==(const Census&) const = default;
};

// A value is the distance plus one, or 0 for unsolvable, in `width` little-endian bytes.
inline Distance read_value(const std::uint8_t* values, std::size_t index, unsigned width) {
  if (width == 1) [[likely]]
    return Distance{values[index]} - 1;
  Distance value = 0;
  for (unsigned byte = 0; byte < width; ++byte) {
    value |= Distance{values[index * width + byte]} << 8 * byte;
  }
  return value - 1;
}

inline void write_value(std::uint8_t* values, std::size_t index, unsigned width,
                        Distance distance) {
  for (unsigned byte = 0; byte < width; ++byte) {
    values[index * width + byte] = static_cast<std::uint8_t>((distance + 1) >> 8 * byte);
  }
}

// The table of a graded space keeps only bit 1 of each value, eight ranks to a byte. That tells
// whether a rank is one further or one closer than a neighbour whose distance is known.
inline Distance read_grade(const std::uint8_t* values, Rank rank, Distance neighbour) {
  const unsigned grade = values[rank / 8] >> rank % 8;
  return neighbour - 1 + ((2 * grade ^ neighbour) & 2);
}

// Fills in a table's values as they are first needed. Safe to share between threads.
class Unpacker {
 public:
  Unpacker(std::uint64_t blocks, unsigned block_bits)
      : ready_(array_bytes(blocks, 1)), block_bits_(block_bits) {}
  virtual ~Unpacker() = default;

  // Makes the values of this rank's block readable. Throws DatabaseError on damage.
  void need(Rank rank) {
    std::atomic<bool>& ready = ready_[rank >> block_bits_];
    if (!ready) [[unlikely]]
      unpack(rank >> block_bits_, ready);
  }

  void need_all(const Budget& budget = unlimited_budget()) {
    for (Rank block = 0; block < ready_.size(); ++block) {
      if (!ready_[block]) budget.check();
      need(block << block_bits_);
    }
  }

 private:
  virtual void unpack(std::uint64_t block, std::atomic<bool>& ready) = 0;

  std::vector<std::atomic<bool>> ready_;
  unsigned block_bits_;
};

// A whole table in memory. A dense one has a value for every rank below `size`; a sparse one
// lists its solvable ranks.
struct Table {
  TableSpec spec;
  Census census;
  Rank size = 0;
  bool sparse = false;
  unsigned width = 1;  // 1, 2 or 4: the least that holds the deepest distance
  Buffer<std::uint8_t> values;
  Buffer<Rank> ranks;                  // sparse only: ascending, one for each value
  std::unique_ptr<Unpacker> unpacker;  // null if all the values are there from the start

  std::uint64_t bytes() const { return values.bytes() + ranks.bytes(); }

  Distance at(Rank rank) const {
    if (!sparse) return read_value(values.data(), rank, width);
    const std::span<const Rank> listed = ranks.span();
    const auto found = std::lower_bound(listed.begin(), listed.end(), rank);
    if (found == listed.end() || *found != rank) return kInfinite;
    return read_value(values.data(), found - listed.begin(), width);
  }
};

}  // namespace leapslide
