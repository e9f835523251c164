#include <cassert>
#include <deque>
#include <mutex>

#include "base/parallel.h"
#include "search/depth_first.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kNodesWorthSharing = 2'000;  // in the pass before
constexpr std::uint64_t kLongPass = 1 << 20;         // likewise
constexpr std::uint64_t kUsualGrowth = 8;            // from one pass to the next
constexpr std::size_t kSubtreesPerWorker = 32;
// A thread steps this many workers in turn, one node each. A worker prefetches when it moves, and
// again halfway round, so that its table entries are in the cache by its next turn.
constexpr unsigned kWorkersPerThread = 4;

class IdaStar {
 public:
  // Workers cannot share a transposition table, so a puzzle that needs one gets a single worker.
  IdaStar(const SearchState& start, Search& search)
      : search_(search), threads_(start.transposes_often() ? 1 : search.budget.threads()) {
    while (workers_.size() < (start.transposes_often() ? 1 : threads_ * kWorkersPerThread)) {
      workers_.emplace_back(start, search, [this](std::uint64_t nodes) { return report(nodes); });
    }
  }

  Outcome run(Distance start_h) {
    // After a long attempt with weaker tables, its passes are not worth making again.
    const bool goes_on = search_.expanded > kLongPass;
    if (goes_on) last_pass_nodes_ = kLongPass;
    for (Distance threshold = std::max(start_h, goes_on ? search_.lower_bound : 0);
         threshold != kInfinite; threshold = next_threshold_) {
      search_.prove(search_.weight.unweighted(threshold));
      if (search_.should_stop()) return Outcome::kGaveUp;
      // A pass that is given up is lost, so a long one is either not begun or seen to its end.
      const bool is_long = last_pass_nodes_ > kLongPass;
      const std::uint64_t node_limit = search_.node_limit;
      if (is_long && node_limit != 0 &&
          search_.expanded + kUsualGrowth * last_pass_nodes_ > node_limit)
        return Outcome::kGaveUp;
      if (is_long) search_.node_limit = 0;
      search_within(threshold);
      search_.node_limit = node_limit;
      if (found_) return Outcome::kFound;
      if (search_.should_stop()) return Outcome::kGaveUp;
      assert(next_threshold_ > threshold && "only an f above the threshold is cut off");
    }
    return Outcome::kExhausted;
  }

 private:
  using Roots = std::vector<std::vector<Move>>;

  // One depth-first pass, which sets `found_` or `next_threshold_`. A large one is shared among the
  // workers by subtrees.
  void search_within(Distance threshold) {
    next_threshold_ = kInfinite;
    const std::uint64_t before = search_.expanded;
    const bool shared = workers_.size() > 1 && last_pass_nodes_ > kNodesWorthSharing;
    roots_ = shared ? split(threshold) : Roots(1);
    next_root_ = 0;
    parallel_for(std::min<std::size_t>(threads_, roots_.size()), threads_,
                 [&](std::size_t thread, unsigned /*worker*/) { take_turns(thread, threshold); });
    last_pass_nodes_ = search_.expanded - before;
  }

  // Paths to the roots of enough subtrees to keep every worker busy.
  Roots split(Distance threshold) {
    DepthFirst& worker = workers_[0];
    const std::size_t enough = kSubtreesPerWorker * workers_.size();
    Roots roots(1);
    for (Distance depth = 1; depth <= threshold && !roots.empty() && roots.size() < enough;
         ++depth) {
      roots.clear();
      worker.begin({}, threshold, depth);
      while (worker.resume() != DepthFirst::Stop::kDone) roots.push_back(worker.path());
      next_threshold_ = worker.next_threshold();
    }
    return roots;
  }

  // Searches below the roots with one thread's workers, until none is left or the pass ends.
  void take_turns(std::size_t thread, Distance threshold) {
    const auto begin_next = [&](DepthFirst& worker) {
      const std::size_t root = next_root_++;
      if (root < roots_.size()) worker.begin(roots_[root], threshold);
      return root < roots_.size();
    };
    std::vector<DepthFirst*> busy;
    for (std::size_t index = thread; index < workers_.size(); index += threads_) {
      if (begin_next(workers_[index])) busy.push_back(&workers_[index]);
    }
    for (std::size_t turn = 0; !busy.empty(); turn = turn + 1 < busy.size() ? turn + 1 : 0) {
      const std::size_t opposite = turn + busy.size() / 2;
      busy[opposite < busy.size() ? opposite : opposite - busy.size()]->fetch_ahead();
      DepthFirst& worker = *busy[turn];
      const DepthFirst::Stop stop = worker.step();
      if (stop == DepthFirst::Stop::kRunning) [[likely]]
        continue;
      if (!conclude(worker, stop)) break;
      if (!begin_next(worker)) busy.erase(busy.begin() + turn);
    }
    for (DepthFirst* worker : busy) worker->report();
  }

  // Takes the result of a subtree. False if the pass is over.
  bool conclude(const DepthFirst& worker, DepthFirst::Stop stop) {
    const std::lock_guard lock(mutex_);
    next_threshold_ = std::min(next_threshold_, worker.next_threshold());
    if (stop == DepthFirst::Stop::kGoal && !found_) {
      found_ = true;
      search_.path = worker.path();
    }
    return !found_ && !search_.should_stop();
  }

  bool report(std::uint64_t nodes) {
    const std::lock_guard lock(mutex_);
    search_.expanded += nodes;
    search_.report();
    return !found_ && !search_.should_stop();
  }

  Search& search_;
  unsigned threads_;
  std::deque<DepthFirst> workers_;
  Roots roots_;
  std::atomic<std::size_t> next_root_ = 0;
  std::mutex mutex_;
  Distance next_threshold_ = kInfinite;
  std::uint64_t last_pass_nodes_ = 0;
  bool found_ = false;
};

}  // namespace

// Each pass raises the threshold to the least f that the last one cut off, so no shorter path
// is skipped and the first goal found is a nearest one.
Outcome ida_star(const SearchState& start, Search& search) {
  const Distance h = start.heuristic();
  return IdaStar(start, search).run(h == kInfinite ? h : search.weight.times(h));
}

}  // namespace leapslide
