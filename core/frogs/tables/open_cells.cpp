#include "frogs/tables/open_cells.h"

namespace leapslide::frogs {

Fillings::Fillings(unsigned width, unsigned gaps) : width_(width) {
  for (unsigned number = 0; number <= width; ++number) {
    const Rank fillings = number <= gaps ? choose(width, number) << (width - number) : 0;
    first_[number + 1] = first_[number] + fillings;
  }
}

ShortRow Fillings::at(Rank rank) const {
  unsigned gaps = 0;
  while (rank >= first_[gaps + 1]) ++gaps;
  rank -= first_[gaps];
  const Word placement = rank >> (width_ - gaps);
  const Word empty = gaps == 1 ? bit(placement) : subset_at(placement, gaps, width_);
  return ShortRow::of(low_bits(width_) & ~empty, rank);
}

bool is_usable_pattern(const TableName& name) {
  constexpr unsigned kMaxGaps = 255;
  return name.width > name.rules.max_jump && name.width <= Fillings::kMaxWidth &&
         name.gaps <= kMaxGaps;
}

}  // namespace leapslide::frogs
