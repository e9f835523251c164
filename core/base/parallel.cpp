#include "base/parallel.h"

#include <sched.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>
#include <vector>

// A search runs thousands of loops a second, each too short to wait for a thread to start or to
// wake. So a helper thread spins briefly after a loop in case another follows, and then ends.
// OpenMP and oneTBB do the same, but neither links cleanly into a static program.
namespace leapslide {
namespace {

using Work = std::function<void(std::size_t, unsigned)>;

// False if `done` has not come about in this time.
template <class Done>
bool spin_until(int microseconds, const Done& done) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(microseconds);
  while (!done()) {
    if (std::chrono::steady_clock::now() > end) return false;
  }
  return true;
}

// Each worker starts on a stretch of the indices that is its own, and then helps with the others'.
// So over many loops a worker mostly meets the same data, which is still in its cache.
class Loop {
 public:
  Loop(std::size_t size, unsigned threads, const Work& work) : work_(work), stretches_(threads) {
    for (unsigned worker = 0; worker < threads; ++worker) {
      stretches_[worker].next = size * worker / threads;
      stretches_[worker].end = size * (worker + 1) / threads;
    }
  }

  void drain(unsigned worker) {
    try {
      for (unsigned turn = 0; turn < stretches_.size(); ++turn) {
        Stretch& stretch = stretches_[(worker + turn) % stretches_.size()];
        for (std::size_t index = 0; !failed_ && (index = stretch.next++) < stretch.end;)
          work_(index, worker);
      }
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  void join() {
    if (const unsigned worker = workers_++; worker < stretches_.size()) drain(worker);
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct alignas(64) Stretch {
    std::atomic<std::size_t> next;
    std::size_t end;
  };

  const Work& work_;
  std::vector<Stretch> stretches_;
  std::atomic<unsigned> workers_ = 1;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

// The helpers of one calling thread. A loop waits only for those that have joined it.
struct Crew {
  void help() {
    std::uint64_t seen = 0;
    const auto another_loop = [&] {
      if (loops != seen) return true;
      std::this_thread::yield();  // on a busy machine, the caller may need this core
      return loops != seen;
    };
    while (spin_until(500, another_loop)) {
      seen = loops;
      ++inside;
      if (Loop* loop = current) loop->join();
      if (--inside == 0) inside.notify_one();
    }
    // A loop that began just now counted on this helper, and may be a long one.
    --alive;
    if (loops == seen) return;
    ++alive;
    help();
  }

  void finish() {
    current = nullptr;
    if (spin_until(100, [&] { return inside == 0; })) return;
    for (unsigned busy = inside; busy != 0; busy = inside) inside.wait(busy);
  }

  std::atomic<Loop*> current = nullptr;
  std::atomic<std::uint64_t> loops = 0;
  std::atomic<unsigned> alive = 0, inside = 0;
};

}  // namespace

unsigned core_count() {
  // std::thread::hardware_concurrency ignores the affinity that containers and Slurm set.
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void parallel_for(std::size_t size, unsigned threads, const Work& work) {
  if (size <= 1 || threads <= 1) {
    for (std::size_t index = 0; index < size; ++index) work(index, 0);
    return;
  }
  thread_local const auto own_crew = std::make_shared<Crew>();
  const auto crew = own_crew->current == nullptr ? own_crew : std::make_shared<Crew>();  // nested
  threads = std::min<std::size_t>(size, threads);
  Loop loop(size, threads, work);
  crew->current = &loop;
  ++crew->loops;
  for (unsigned hired = crew->alive; hired + 1 < threads; ++hired) {
    ++crew->alive;
    try {
      std::thread([crew] { crew->help(); }).detach();
    } catch (const std::system_error&) {
      --crew->alive;  // the system has no thread to spare, so the others do its share
      break;
    }
  }
  loop.drain(0);
  crew->finish();
  loop.rethrow();
}

}  // namespace leapslide
