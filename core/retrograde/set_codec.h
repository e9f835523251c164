// Rank sets as bytes. Each is the step from the group before as a varint, a byte that tells which
// bytes of its members are not zero, and those bytes. A layer is written as fast as it is found,
// which a general compressor would not allow.
#pragma once

#include "puzzle/space.h"

namespace leapslide {

inline constexpr std::size_t kMostSetBytes = 10 + 1 + sizeof(Word);
inline constexpr std::size_t kFullSetBytes = 1 + 1 + sizeof(Word);  // the least for a set of all 64
inline constexpr Word kByteLows = 0x0101010101010101;
static_assert(std::endian::native == std::endian::little);

// `out` needs kMostSetBytes for each set. Returns the end of what was written.
inline char* encode_sets(std::span<const RankSet> sets, char* out) {
  for (std::uint64_t previous = 0; const auto [group, members] : sets) {
    std::uint64_t step = group - previous;  // it wraps if the groups do not ascend
    previous = group;
    for (; step >= 0x80; step >>= 7) *out++ = static_cast<char>(step | 0x80);
    *out++ = static_cast<char>(step);
    // Adding 0x7f carries any of a byte's seven low bits into its top one.
    constexpr Word kSevens = kByteLows * 0x7f;
    const Word used = (((members & kSevens) + kSevens) | members) >> 7 & kByteLows;
    *out++ = static_cast<char>(extract(used, kByteLows));
    const Word packed = extract(members, used * 0xff);
    std::memcpy(out, &packed, sizeof packed);
    out += count(used);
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
    const Word used = static_cast<std::uint8_t>(*in++);
    Word packed = 0;
    std::memcpy(&packed, in, sizeof packed);
    in += count(used);
    *out++ = {group, deposit(packed, deposit(used, kByteLows) * 0xff)};
  }
  return out;
}

}  // namespace leapslide
