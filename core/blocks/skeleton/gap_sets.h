// The positions of one skeleton, which differ only in which of its free cells are gaps.
#pragma once

#include <vector>

#include "base/subsets.h"

namespace leapslide::blocks {

// A subset has a bit for each free cell, in reading order, and its number is its colexicographic
// rank. `Members` has a bit for each number in a window, so "this cell is a gap" is a mask.
template <class Members>
class GapSets {
 public:
  static constexpr unsigned kWindow = kBitsIn<Members>;
  // For each free cell, the members of a window that have a gap there; last, all its members.
  using Masks = std::array<Members, kBitsIn<Word> + 1>;

  // There must be fewer than 64 cells.
  GapSets(unsigned cells, unsigned gaps)
      : cells_(cells), masks_((choose(cells, gaps) + kWindow - 1) / kWindow) {
    for (Word low = 0; low < bit(std::min(cells, kLowCells)); ++low)
      low_numbers_.push_back(subset_rank(low));
    for (Word subset = low_bits(gaps); subset < bit(cells); subset = next_subset(subset)) {
      Masks& masks = masks_[subsets_.size() / kWindow];
      const auto member = bit<Members>(subsets_.size() % kWindow);
      masks.back() |= member;
      for (const unsigned cell : Ones(subset)) masks[cell] |= member;
      subsets_.push_back(subset);
      if (subset == 0) break;
    }
  }

  unsigned cells() const { return cells_; }
  std::size_t size() const { return subsets_.size(); }
  std::size_t windows() const { return masks_.size(); }
  bool has_one_window() const { return masks_.size() == 1; }

  Word subset(unsigned window, unsigned member) const {
    return subsets_[window * kWindow + member];
  }
  unsigned number_of(Word subset) const {
    const Word low = subset & low_bits(kLowCells);
    return low_numbers_[low] + (cells_ > kLowCells ? subset_rank(subset ^ low, count(low)) : 0);
  }
  const Masks& masks(unsigned window) const { return masks_[window]; }

  // The members that have gaps on all these cells. The first two are tried with no loop, whose end
  // the CPU could not guess.
  static Members with_gaps_on(Word cells, const Masks& masks) {
    Members members = masks[std::countr_zero(cells)];
    cells &= cells - 1;
    members &= masks[std::countr_zero(cells)];
    for (const unsigned cell : Ones(cells & (cells - 1))) members &= masks[cell];
    return members;
  }

 private:
  static constexpr unsigned kLowCells = 13;

  unsigned cells_;
  std::vector<Masks> masks_;
  std::vector<Word> subsets_;
  std::vector<std::uint16_t> low_numbers_;  // of every subset of the first cells
};

}  // namespace leapslide::blocks
