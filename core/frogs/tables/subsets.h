// Numbers the subsets of a given size, as bit masks, in colexicographic order.
#pragma once

#include <array>

#include "base/bits.h"

namespace leapslide::frogs {

inline constexpr auto kBinomials = [] {
  std::array<std::array<Word, 64>, 64> table{};
  for (unsigned n = 0; n < table.size(); ++n) {
    table[n][0] = 1;
    for (unsigned k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

// n choose k, for n below 64; 0 if k is negative or above n.
constexpr Word choose(unsigned n, unsigned k) { return k <= n ? kBinomials[n][k] : 0; }

// How many subsets come before `members`. If it has `below` more members that are lower than all
// of these, how many come before the first such subset.
constexpr Word subset_rank(Word members, unsigned below = 0) {
  Word rank = 0;
  for (const unsigned member : Ones(members)) rank += kBinomials[member][++below];
  return rank;
}

// The members from `floor` up of the subset of `size` out of `width` that has this rank.
// Leaves in `rank` and `size` those of the remaining, lower members.
constexpr Word take_high_members(Word& rank, unsigned& size, unsigned width, unsigned floor) {
  Word members = 0;
  while (width-- > floor) {
    const Word without = kBinomials[width][size];
    const bool member = rank >= without;
    members |= Word{member} << width;
    rank -= member ? without : 0;
    size -= member;
  }
  return members;
}

constexpr Word subset_at(Word rank, unsigned size, unsigned width) {
  return take_high_members(rank, size, width, 0);
}

}  // namespace leapslide::frogs
