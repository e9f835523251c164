#include <deque>
#include <mutex>

#include "base/parallel.h"
#include "search/depth_first.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kParallelPass = 5'000;  // nodes in the pass before
constexpr std::size_t kSubtreesPerThread = 64;

class IdaStar {
 public:
  IdaStar(const Cursor& start, Search& search) : search_(search) {
    // Threads would each need the others' transposition tables, so only a plain tree is shared.
    const unsigned threads = start.repeats_often() ? 1 : search.budget.threads();
    for (unsigned worker = 0; worker < threads; ++worker) {
      workers_.emplace_back(start, search.budget,
                            [this](std::uint64_t nodes) { return pulse(nodes); });
    }
  }

  Outcome run(Distance limit) {
    for (std::uint64_t last_pass = 0; limit != kInfinite; limit = next_limit_) {
      search_.prove(limit);
      next_limit_ = kInfinite;
      const std::uint64_t before = search_.expanded;
      const auto roots = workers_.size() > 1 && last_pass > kParallelPass ? split(limit) : Roots(1);
      parallel_for(roots.size(), workers_.size(), [&](std::size_t root, unsigned worker) {
        if (pulse(0)) search_below(roots[root], limit, workers_[worker]);
      });
      if (found_) return Outcome::kFound;
      if (search_.impatient()) return Outcome::kGaveUp;
      last_pass = search_.expanded - before;
    }
    return Outcome::kExhausted;
  }

 private:
  using Roots = std::vector<std::vector<Move>>;

  // Paths to the roots of enough subtrees to keep every thread busy.
  Roots split(Distance limit) {
    DepthFirst& worker = workers_[0];
    const std::size_t enough = kSubtreesPerThread * workers_.size();
    Roots roots(1);
    for (Distance depth = 1; depth <= limit && !roots.empty() && roots.size() < enough; ++depth) {
      roots.clear();
      worker.begin({}, limit, depth);
      while (worker.resume() != DepthFirst::Stop::kDone) roots.push_back(worker.path());
      next_limit_ = worker.next_limit();
    }
    return roots;
  }

  void search_below(std::span<const Move> root, Distance limit, DepthFirst& worker) {
    worker.begin(root, limit);
    const DepthFirst::Stop stop = worker.resume();
    const std::lock_guard lock(mutex_);
    next_limit_ = std::min(next_limit_, worker.next_limit());
    search_.stored = std::max(search_.stored, worker.stored());
    if (stop == DepthFirst::Stop::kGoal && !found_) {
      found_ = true;
      search_.path = worker.path();
    }
  }

  bool pulse(std::uint64_t nodes) {
    const std::lock_guard lock(mutex_);
    search_.expanded += nodes;
    search_.report();
    return !found_ && !search_.impatient();
  }

  Search& search_;
  std::deque<DepthFirst> workers_;
  std::mutex mutex_;
  Distance next_limit_ = kInfinite;
  bool found_ = false;
};

}  // namespace

// Each pass raises the limit to the least cost that the last one cut off, so no shorter path
// is skipped and the first goal found is a nearest one.
Outcome ida_star(const Cursor& start, Search& search) {
  return IdaStar(start, search).run(start.bound());
}

}  // namespace leapslide
