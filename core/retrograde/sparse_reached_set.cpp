#include <boost/sort/pdqsort/pdqsort.hpp>

#include <deque>

#include "base/counted_vector.h"
#include "base/key_set.h"
#include "base/parallel.h"
#include "retrograde/reached_set.h"

namespace leapslide {
namespace {

constexpr std::size_t kTaskSets = 1024;

// Unlike push_back, this checks the budget while it copies, which takes seconds for a huge list.
template <class T>
[[gnu::noinline]] void double_capacity(CountedVector<T>& list) {
  Budget& budget = list.get_allocator().budget();
  CountedVector<T> larger(budget);
  larger.reserve(2 * list.size());
  for (std::size_t at = 0; at < list.size(); at += kStepsPerCheck) {
    budget.check();
    const auto batch =
        std::span(list).subspan(at, std::min<std::uint64_t>(kStepsPerCheck, list.size() - at));
    larger.insert(larger.end(), batch.begin(), batch.end());
  }
  list.swap(larger);
}

template <class T>
void append(CountedVector<T>& list, T item) {
  if (list.size() == list.capacity()) [[unlikely]]
    double_capacity(list);
  list.push_back(item);
}

// The groups are divided among shards by their hash. One thread advances a shard, so it needs no
// lock.
struct Shard {
  explicit Shard(Budget& budget)
      : seen(1, 1, budget),
        candidates(budget.threads(), CountedVector<RankSet>(budget)),
        frontier(budget),
        reached(budget) {}

  void advance(Distance distance, const Budget& budget) {
    frontier.clear();
    for (CountedVector<RankSet>& offered : candidates) {
      for (std::size_t at = 0; at < offered.size(); ++at) {
        if (at % kStepsPerCheck == 0) budget.check();
        if (at + 16 < offered.size()) seen.prefetch_slot(mix(offered[at + 16].group));
        RankSet set = offered[at];
        Word& members = *seen.extra(seen.insert(&set.group, mix(set.group)).first);
        set.members &= ~members;
        if (set.members == 0) continue;
        members |= set.members;
        append(frontier, set);
        for (const unsigned member : Ones(set.members))
          append(reached, {set.rank(member), distance});
      }
      offered.clear();
    }
  }

  KeySet seen;                                     // each group, with its members reached so far
  std::vector<CountedVector<RankSet>> candidates;  // by worker
  CountedVector<RankSet> frontier;
  CountedVector<SparseEntry> reached;
};

// A large sort takes seconds, and its comparisons are the only place to stop it.
void sort_by_rank(CountedVector<SparseEntry>& list, const Budget& budget) {
  std::uint64_t comparisons = 0;
  boost::sort::pdqsort_branchless(list.begin(), list.end(),
                                  [&](const SparseEntry& one, const SparseEntry& other) {
                                    if (++comparisons % kStepsPerCheck == 0) [[unlikely]]
                                      budget.check();
                                    return one.rank < other.rank;
                                  });
}

class SparseReachedSet final : public ReachedSet {
 public:
  explicit SparseReachedSet(Budget& budget) : budget_(budget) {
    for (unsigned shard = 0; shard < budget.threads(); ++shard) shards_.emplace_back(budget);
  }

  void offer(std::span<const RankSet> candidates, unsigned worker) override {
    for (const RankSet set : candidates) {
      const Word shard = (mix(set.group) >> 16 & 0xffff) * shards_.size() >> 16;
      append(shards_[shard].candidates[worker], set);
    }
  }

  bool advance(Distance distance, unsigned threads) override {
    parallel_for(shards_.size(), threads, [&](std::size_t shard, unsigned /*worker*/) {
      shards_[shard].advance(distance, budget_);
    });
    return std::any_of(shards_.begin(), shards_.end(),
                       [](const Shard& shard) { return !shard.frontier.empty(); });
  }

  void visit_frontier(unsigned threads, const Visitor& visit) override {
    std::vector<std::span<const RankSet>> batches;
    for (const Shard& shard : shards_) {
      for (std::size_t at = 0; at < shard.frontier.size(); at += kTaskSets) {
        batches.emplace_back(&shard.frontier[at], std::min(kTaskSets, shard.frontier.size() - at));
      }
    }
    parallel_for(batches.size(), threads,
                 [&](std::size_t batch, unsigned worker) { visit(batches[batch], worker); });
  }

  void finish(Table& table) override {
    std::vector<CountedVector<SparseEntry>> lists;
    std::size_t total = 0;
    for (Shard& shard : shards_) total += lists.emplace_back(std::move(shard.reached)).size();
    shards_.clear();
    parallel_for(
        lists.size(), total < 16 * kTaskSets ? 1 : lists.size(),
        [&](std::size_t list, unsigned /*worker*/) { sort_by_rank(lists[list], budget_); });

    const Reservation held(budget_, std::uint64_t{total} * (sizeof(Rank) + table.census.width()));
    merge_entries({lists.begin(), lists.end()}, table, budget_);
  }

 private:
  Budget& budget_;
  std::deque<Shard> shards_;
};

}  // namespace

void merge_entries(std::vector<std::span<const SparseEntry>> lists, Table& table,
                   const Budget& budget) {
  std::size_t total = 0;
  for (const std::span<const SparseEntry> list : lists) total += list.size();
  table.width = table.census.width();
  table.ranks = Buffer<Rank>(total);
  table.values = Buffer<std::uint8_t>(std::uint64_t{total} * table.width);
  const auto first_rank = [](std::span<const SparseEntry> list) {
    return list.empty() ? ~Rank{0} : Rank{list.front().rank};
  };
  for (std::size_t index = 0; index < total; ++index) {
    if (index % kStepsPerCheck == 0) budget.check();
    std::span<const SparseEntry>& list = *std::ranges::min_element(lists, {}, first_rank);
    table.ranks[index] = list.front().rank;
    write_value(table.values.data(), index, table.width, list.front().distance);
    list = list.subspan(1);
  }
}

std::unique_ptr<ReachedSet> make_sparse_reached_set(Budget& budget) {
  return std::make_unique<SparseReachedSet>(budget);
}

}  // namespace leapslide
