// Rank sets as bytes. Each is the step from the group before as a varint, and its members as a
// sparse word. A layer is written as fast as it is found, which a general compressor would not
// allow.
#pragma once

#include "base/sparse_word.h"
#include "puzzle/space.h"

namespace leapslide {

inline constexpr std::size_t kMostSetBytes = 10 + 1 + sizeof(Word);
inline constexpr std::size_t kFullSetBytes = 1 + 1 + sizeof(Word);  // the least for a set of all 64

// `out` needs kMostSetBytes for each set. Returns the end of what was written.
inline char* encode_sets(std::span<const RankSet> sets, char* out) {
  for (std::uint64_t previous = 0; const auto [group, members] : sets) {
    std::uint64_t step = group - previous;  // it wraps if the groups do not ascend
    previous = group;
    for (; step >= 0x80; step >>= 7) *out++ = static_cast<char>(step | 0x80);
    *out++ = static_cast<char>(step);
    out = put_sparse(members, out);
  }
  return out;
}

// `bytes` must be what `encode_sets` wrote, with a readable word after it. Returns the sets' end.
inline RankSet* decode_sets(std::string_view bytes, RankSet* out) {
  std::uint64_t group = 0;
  for (const char* in = bytes.data(), *end = in + bytes.size(); in < end;) {
    std::uint8_t byte = 0x80;
    for (unsigned shift = 0; byte >= 0x80; shift += 7) {
      byte = *in++;
      group += Word{byte & 0x7fU} << shift;
    }
    *out++ = {group, take_sparse(in)};
  }
  return out;
}

}  // namespace leapslide
