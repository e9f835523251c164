#include "blocks/melt/melt_index.h"

#include <deque>

namespace leapslide::blocks {

template <class Bits>
std::shared_ptr<const MeltIndex<Bits>> MeltIndex<Bits>::of(const Melt& melt) {
  constexpr std::size_t kHeld = 6;
  thread_local std::deque<std::pair<Melt, std::shared_ptr<const MeltIndex>>> recent;
  for (const auto& [other, index] : recent) {
    if (other.board == melt.board && other.gaps == melt.gaps && other.kept == melt.kept)
      return index;
  }
  auto index = std::make_shared<const MeltIndex>(melt);
  if (index->bases() == kCountless) return index;
  if (recent.size() == kHeld) recent.pop_back();
  recent.emplace_front(melt, index);
  return index;
}

template class MeltIndex<Word>;
template class MeltIndex<DoubleWord>;

Rank count_bases(const Melt& melt) {
  return melt.board.fits_a_word() ? MeltIndex<Word>::of(melt)->bases()
                                  : MeltIndex<DoubleWord>::of(melt)->bases();
}

// The BFS comes back to a base in each layer that one of its witness's lanes belongs to.
std::uint64_t generation_cost(const Melt& melt) {
  const std::uint64_t visits = melt.witness != 0 ? 3 : 1;
  return capped_product(count_bases(melt), visits * (melt.kept.size() + melt.melted.size())) / 10;
}

}  // namespace leapslide::blocks
