// What a beam remembers of the nodes that it has kept. Both tables lose or confuse a few entries,
// which can cost a shorter solution but never makes a wrong one.
#pragma once

#include <utility>

#include "base/budget.h"
#include "base/buffer.h"
#include "puzzle/guide.h"

namespace leapslide {

// A table of 32-bit slots, in which the high bits of a hash choose one.
class HashedSlots {
 public:
  HashedSlots(std::uint64_t slots, Budget& budget)
      : size_(slots), held_(budget, slots * sizeof(std::uint32_t)), slots_(slots) {}

  std::uint32_t& operator[](std::uint32_t hash) { return slots_[hash * size_ >> 32]; }
  const std::uint32_t& operator[](std::uint32_t hash) const { return slots_[hash * size_ >> 32]; }

 private:
  std::uint64_t size_;
  Reservation held_;
  Buffer<std::uint32_t> slots_;
};

class SeenPositions {
 public:
  SeenPositions(std::uint64_t slots, Budget& budget) : marks_(slots, budget) {}

  void fetch(Word hash) const { prefetch(&marks_[hash >> 32]); }
  bool has(Word hash) const { return marks_[hash >> 32] == mark_of(hash); }
  // False if it is there already.
  bool add(Word hash) { return std::exchange(marks_[hash >> 32], mark_of(hash)) != mark_of(hash); }

 private:
  static std::uint32_t mark_of(Word hash) { return static_cast<std::uint32_t>(hash) | 1; }

  HashedSlots marks_;
};

class LookAlikeCounts {
 public:
  LookAlikeCounts(std::uint64_t slots, Budget& budget) : counts_(slots, budget) {}

  void fetch(Guide::LookAlike alike) const { prefetch(&counts_[alike]); }
  void add(Guide::LookAlike alike) { ++counts_[alike]; }
  // About log2(1 + count), in 256ths: a float's bits are its exponent and then its fraction.
  Score doublings(Guide::LookAlike alike) const {
    const float count = 1 + static_cast<float>(counts_[alike]);
    return (std::bit_cast<Score>(count) - std::bit_cast<Score>(1.0F)) >> 15;
  }

 private:
  HashedSlots counts_;
};

}  // namespace leapslide
