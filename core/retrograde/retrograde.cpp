#include "retrograde/retrograde.h"

#include <deque>

#include "retrograde/condense.h"
#include "retrograde/reached_set.h"

namespace leapslide {
namespace {

// Starting threads costs more than they would save on a layer smaller than this.
constexpr std::uint64_t kParallelLayer = 4096;

// Offers the ranks that one worker generates to the reached set.
class Offers final : public RankSink {
 public:
  Offers(ReachedSet& reached, unsigned worker, const Budget& budget)
      : reached_(reached), worker_(worker), budget_(budget) {}

 private:
  void receive(std::span<const RankSet> batch) override {
    budget_.check();
    reached_.offer(batch, worker_);
  }

  ReachedSet& reached_;
  unsigned worker_;
  const Budget& budget_;
};

}  // namespace

void search_backward(const Space& space, ReachedSet& reached, Census& census, Budget& budget) {
  std::deque<Offers> offers;
  for (unsigned worker = 0; worker < budget.threads(); ++worker) {
    offers.emplace_back(reached, worker, budget);
  }
  if (census.by_distance.empty()) space.goals(offers[0]);
  offers[0].flush();

  const std::string name = space.spec().name;
  const std::uint64_t most = space.sparse() ? 0 : census.positions;
  std::uint64_t earlier = census.solvable();
  unsigned threads = space.size() < 64 * kParallelLayer ? 1 : offers.size();
  for (Distance distance = census.by_distance.size(); reached.advance(distance, threads);
       ++distance) {
    std::atomic<std::uint64_t> in_layer = 0;
    reached.visit_frontier(threads, [&](std::span<const RankSet> frontier, unsigned worker) {
      space.predecessors(frontier, offers[worker]);
      offers[worker].flush();
      std::uint64_t positions = 0;
      for (const RankSet set : frontier)
        positions += count(set.members) + count(set.members & space.doubled(set.group));
      budget.report({name, distance, earlier + (in_layer += positions), most});
    });
    earlier += census.by_distance.emplace_back(reached.total(in_layer));
    threads = in_layer < kParallelLayer ? 1 : offers.size();
  }
}

Table empty_table(const Space& space) {
  return {space.spec(), {space.positions(), {}}, space.size(), space.sparse()};
}

Table find_distances(const Space& space, Budget& budget) {
  Table table = empty_table(space);
  const auto reached =
      table.sparse ? make_sparse_reached_set(budget) : make_dense_reached_set(table.size, budget);
  search_backward(space, *reached, table.census, budget);
  reached->finish(table);
  return table;
}

Table generate(const Space& space, Budget& budget) {
  Table distances = find_distances(space, budget);
  if (!space.condensed()) return distances;
  Table kept{distances.spec, distances.census, space.stored_values(), false, distances.width};
  const Reservation held(budget, kept.size * kept.width);
  kept.values = Buffer<std::uint8_t>(kept.size * kept.width);
  condense(space, TablePart::of(distances), kept.values.data());
  return kept;
}

}  // namespace leapslide
