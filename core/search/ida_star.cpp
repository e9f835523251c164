#include <deque>
#include <mutex>

#include "base/parallel.h"
#include "search/depth_first.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kSharedPass = 2'000;  // nodes in the pass before
constexpr std::size_t kSubtreesPerWorker = 32;
// A thread takes this many workers in turn, a node each. A search state can so ask for its tables'
// entries when it moves, and find them in the cache when its turn comes again.
constexpr unsigned kWorkersPerThread = 4;

class IdaStar {
 public:
  // Workers would each need the others' transposition tables, so only a plain tree is shared.
  IdaStar(const SearchState& start, Search& search)
      : search_(search), threads_(start.transposes_often() ? 1 : search.budget.threads()) {
    while (workers_.size() < (start.transposes_often() ? 1 : threads_ * kWorkersPerThread)) {
      workers_.emplace_back(start, search, [this](std::uint64_t nodes) { return pulse(nodes); });
    }
  }

  Outcome run(Distance limit) {
    for (std::uint64_t last_pass = 0; limit != kInfinite; limit = next_limit_) {
      search_.prove(limit);
      if (search_.should_stop()) return Outcome::kGaveUp;
      next_limit_ = kInfinite;
      const std::uint64_t before = search_.expanded;
      roots_ = workers_.size() > 1 && last_pass > kSharedPass ? split(limit) : Roots(1);
      next_root_ = 0;
      parallel_for(std::min<std::size_t>(threads_, roots_.size()), threads_,
                   [&](std::size_t team, unsigned /*thread*/) { take_turns(team, limit); });
      if (found_) return Outcome::kFound;
      if (search_.should_stop()) return Outcome::kGaveUp;
      last_pass = search_.expanded - before;
    }
    return Outcome::kExhausted;
  }

 private:
  using Roots = std::vector<std::vector<Move>>;

  // Paths to the roots of enough subtrees to keep every worker busy.
  Roots split(Distance limit) {
    DepthFirst& worker = workers_[0];
    const std::size_t enough = kSubtreesPerWorker * workers_.size();
    Roots roots(1);
    for (Distance depth = 1; depth <= limit && !roots.empty() && roots.size() < enough; ++depth) {
      roots.clear();
      worker.begin({}, limit, depth);
      while (worker.resume() != DepthFirst::Stop::kDone) roots.push_back(worker.path());
      next_limit_ = worker.next_limit();
    }
    return roots;
  }

  // Searches below the roots with one thread's workers, until none is left or the pass ends.
  void take_turns(std::size_t team, Distance limit) {
    const auto begin_next = [&](DepthFirst& worker) {
      const std::size_t root = next_root_++;
      if (root < roots_.size()) worker.begin(roots_[root], limit);
      return root < roots_.size();
    };
    std::vector<DepthFirst*> busy;
    for (std::size_t index = team; index < workers_.size(); index += threads_) {
      if (begin_next(workers_[index])) busy.push_back(&workers_[index]);
    }
    for (std::size_t turn = 0; !busy.empty(); turn = turn + 1 < busy.size() ? turn + 1 : 0) {
      DepthFirst& worker = *busy[turn];
      const DepthFirst::Stop stop = worker.step();
      if (stop == DepthFirst::Stop::kNotYet) [[likely]]
        continue;
      if (!conclude(worker, stop)) break;
      if (!begin_next(worker)) busy.erase(busy.begin() + turn);
    }
    for (DepthFirst* worker : busy) worker->pulse();
  }

  // False if the pass is over.
  bool conclude(const DepthFirst& worker, DepthFirst::Stop stop) {
    const std::lock_guard lock(mutex_);
    next_limit_ = std::min(next_limit_, worker.next_limit());
    if (stop == DepthFirst::Stop::kGoal && !found_) {
      found_ = true;
      search_.path = worker.path();
    }
    return !found_ && !search_.should_stop();
  }

  bool pulse(std::uint64_t nodes) {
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
  Distance next_limit_ = kInfinite;
  bool found_ = false;
};

}  // namespace

// Each pass raises the limit to the least cost that the last one cut off, so no shorter path
// is skipped and the first goal found is a nearest one.
Outcome ida_star(const SearchState& start, Search& search) {
  return IdaStar(start, search).run(start.heuristic());
}

}  // namespace leapslide
