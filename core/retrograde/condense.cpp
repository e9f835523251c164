#include "retrograde/condense.h"

namespace leapslide {
namespace {

// Unsolvable, which is stored as 0, wraps round to the greatest distance and back.
template <class Value>
void write_least(const TablePart& part, Rank each, std::uint8_t* out) {
  for (std::size_t at = 0, end = each - part.first % each; at < part.size(); end += each) {
    auto least = static_cast<Value>(-1);
    for (const std::size_t last = std::min(end, part.size()); at < last; ++at) {
      Value value = 0;
      std::memcpy(&value, &part.values[at * sizeof value], sizeof value);
      least = std::min(least, static_cast<Value>(value - 1));
    }
    ++least;
    std::memcpy(out, &least, sizeof least);
    out += sizeof least;
  }
}

}  // namespace

std::uint64_t condensed_bytes(const Space& space, Rank first, Rank ranks, unsigned width) {
  if (space.graded()) return ranks / 8;
  const Rank each = space.ranks_per_value();
  return ((first + ranks - 1) / each - first / each + 1) * width;
}

void condense(const Space& space, const TablePart& part, std::uint8_t* out) {
  if (space.graded()) {
    for (std::size_t first = 0; first < part.values.size(); first += 8)
      *out++ = bit_of_each(&part.values[first], 1);
    return;
  }
  const auto write = part.width == 1   ? write_least<std::uint8_t>
                     : part.width == 2 ? write_least<std::uint16_t>
                                       : write_least<std::uint32_t>;
  write(part, space.ranks_per_value(), out);
}

void CondensedValues::append(std::span<const std::uint8_t> condensed, Rank ranks) {
  if (ends_midway()) {
    std::uint8_t* const last = &values_[values_.size() - width_];
    write_value(last, 0, width_,
                std::min(read_value(last, 0, width_), read_value(condensed.data(), 0, width_)));
    condensed = condensed.subspan(width_);
  }
  values_.insert(values_.end(), condensed.begin(), condensed.end());
  ranks_ += ranks;
}

std::span<const std::uint8_t> CondensedValues::ready() const {
  return std::span(values_).first(values_.size() - (ends_midway() ? width_ : 0));
}

}  // namespace leapslide
