// What a condensed table keeps of its distances: grades, or the least of neighbouring ranks.
#pragma once

#include "puzzle/space.h"
#include "puzzle/table_reader.h"

namespace leapslide {

// The bytes that `condense` writes for so many ranks from `first` on.
std::uint64_t condensed_bytes(const Space& space, Rank first, Rank ranks, unsigned width);

// Writes the stored values for a dense part. If the first or last of them covers ranks outside the
// part too, it is still to be joined with its other half.
void condense(const Space& space, const TablePart& part, std::uint8_t* out);

// Collects a condensed table's values from its parts, which must come in order.
class CondensedValues {
 public:
  CondensedValues(const Space& space, unsigned width) : space_(space), width_(width) {}

  // `condensed` is what `condense` made of the next `ranks` ranks.
  void append(std::span<const std::uint8_t> condensed, Rank ranks);
  // The values that are complete, and not yet dropped.
  std::span<const std::uint8_t> ready() const;
  void drop(std::size_t bytes) { values_.erase(values_.begin(), values_.begin() + bytes); }
  Rank ranks() const { return ranks_; }

 private:
  bool ends_midway() const { return ranks_ % space_.ranks_per_value() != 0; }

  const Space& space_;
  unsigned width_;
  Rank ranks_ = 0;
  std::vector<std::uint8_t> values_;
};

}  // namespace leapslide
