// A table's entry in the catalogue: what the table is, and the segments that hold its blocks.
#pragma once

#include "store/database.h"

namespace leapslide::store {

// Values are packed and digested in runs of this many. No block straddles two runs.
inline constexpr unsigned kRunBits = 16;

// How many groups of 2^bits it takes to hold `count` things.
constexpr std::uint64_t groups_of(std::uint64_t count, unsigned bits) {
  return count == 0 ? 0 : ((count - 1) >> bits) + 1;
}

// The size of one of those groups: only the last may be short.
constexpr std::size_t group_size(std::uint64_t count, unsigned bits, std::uint64_t group) {
  return std::min(std::uint64_t{1} << bits, count - (group << bits));
}

struct Segment {
  std::uint64_t checksum;  // of its directory, which has the checksums of its blocks
  std::uint32_t bytes;
  Rank first;  // it covers the ranks from here to the next segment's
};

struct Entry {
  TableInfo info;
  unsigned block_bits = 0;    // a block holds 2^block_bits values
  unsigned segment_bits = 0;  // a segment holds 2^segment_bits blocks
  std::vector<Segment> segments;

  std::uint64_t blocks() const { return groups_of(info.entries, block_bits); }
};

std::string encode_entry(const Entry& entry);
// Nothing unless the bytes are well formed and their counts agree with each other.
std::optional<Entry> decode_entry(std::string_view bytes);

}  // namespace leapslide::store
