#include "blocks/melt/melt_index.h"

#include <atomic>

#include "blocks/melt/index_cache.h"
#include "puzzle/index_budget.h"

namespace leapslide::blocks {
namespace {

// Indexes that no job is using may hold this share of a job's memory, and no more than this.
constexpr std::uint64_t kIdleIndexShare = 32, kMostIdleIndexBytes = 64 << 20;

template <class Bits>
IndexCache<MeltIndex<Bits>>& index_cache(IndexUse use) {
  static IndexCache<MeltIndex<Bits>> any, lookups;
  return use == IndexUse::kAny ? any : lookups;
}

// A program that keeps asking, as a batch does, gains more from quick ranks than from a quick
// start.
IndexUse worth_having(IndexUse wanted) {
  constexpr unsigned kFewLookups = 256;
  static std::atomic<unsigned> lookups = 0;
  if (wanted == IndexUse::kAny || lookups >= kFewLookups) return IndexUse::kAny;
  ++lookups;
  return wanted;
}

// Null if there is no room for it.
template <class Bits>
std::shared_ptr<const MeltIndex<Bits>> find_or_build(const Melt& melt, IndexUse use) {
  IndexCache<MeltIndex<Bits>>& cache = index_cache<Bits>(use);
  auto facts = cache.recall(melt);
  std::shared_ptr<const MeltIndex<Bits>> index = facts.index.lock();
  if (index) return index;

  Budget& budget = IndexBudget::budget();
  const std::uint64_t room = IndexBudget::room();
  const std::uint64_t idle = std::min(budget.memory() / kIdleIndexShare, kMostIdleIndexBytes);
  if (facts.build_bytes > room) return nullptr;
  try {
    index = std::make_shared<const MeltIndex<Bits>>(melt, budget, room, use);
  } catch (const LimitError&) {
    budget.check();  // a lack of time says nothing about the index
  }
  if (!index || index->placements().build_bytes() > room) {
    facts.build_bytes = room + 1;
    cache.remember(melt, facts, idle);
    return nullptr;
  }
  cache.remember(melt, {index->placements().build_bytes(), index->bases(), index}, idle);
  return index;
}

template <class Bits>
Rank bases_of(const Melt& melt, IndexUse use) {
  const auto facts = index_cache<Bits>(use).recall(melt);
  if (facts.bases && facts.build_bytes <= IndexBudget::room()) return *facts.bases;
  if (const auto index = find_or_build<Bits>(melt, use)) return index->bases();
  IndexBudget::fall_short();
  return kCountless;
}

}  // namespace

template <class Bits>
std::shared_ptr<const MeltIndex<Bits>> MeltIndex<Bits>::of(const Melt& melt, IndexUse use) {
  struct Loan {
    explicit Loan(std::shared_ptr<const MeltIndex> lent)
        : index(std::move(lent)), held(IndexBudget::budget(), index->bytes()) {}
    std::shared_ptr<const MeltIndex> index;
    Reservation held;
  };
  std::shared_ptr<const MeltIndex> index = find_or_build<Bits>(melt, worth_having(use));
  if (!index) IndexBudget::fail();
  const auto loan = std::make_shared<const Loan>(std::move(index));
  return {loan, loan->index.get()};
}

template class MeltIndex<Word>;
template class MeltIndex<DoubleWord>;
template class MeltIndex<WideWord>;

unsigned count_free_cells(const Melt& melt) {
  unsigned cells = melt.board.size() - count(melt.board.walls);
  for (const Kind& kind : melt.kept) cells -= kind.area();
  return cells;
}

Rank count_bases(const Melt& melt, IndexUse use) {
  if (count_gap_sets(melt) >= kCountless) return kCountless;
  return with_bits(melt.board.size(),
                   [&]<class Bits>(Bits) { return bases_of<Bits>(melt, worth_having(use)); });
}

// The lanes of a base have different distances, so with a witness the BFS visits it in several
// layers.
std::uint64_t generation_cost(const Melt& melt) {
  if (melt.moves_in_sets() && count_bases(melt) < kCountless) {
    // A skeleton is visited in many layers, and a visit costs more than several positions do.
    const Rank skeletons = count_bases(melt) / count_gap_sets(melt);
    const std::uint64_t visits =
        capped_product(skeletons, std::min<Rank>(count_gap_sets(melt), 10));
    const bool folded = melt.form != Melt::Form::kPlain && melt.can_take(Melt::Form::kFolded);
    return capped_sum(visits / 2, count_bases(melt) / 16) / (folded ? 2 : 1);
  }
  // A wide board has no witness, and its moves take as much longer.
  const std::uint64_t visits = melt.witness != 0 || !melt.board.fits_a_word() ? 3 : 1;
  return capped_product(count_bases(melt), visits * (melt.kept.size() + melt.melted.size())) / 10;
}

}  // namespace leapslide::blocks
