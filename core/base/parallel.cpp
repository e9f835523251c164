#include "base/parallel.h"

#include <sched.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

// A search runs thousands of loops a second, each too short to wait for a thread to start or to
// wake. So a helper thread spins briefly after a loop in case another follows, and then ends.
// OpenMP and oneTBB do the same, but neither links cleanly into a static program.
namespace leapslide {
namespace {

using Work = std::function<void(std::size_t, unsigned)>;

// False if `done` has not come about within the time that a thread would take to start.
template <class Done>
bool spin_until(const Done& done) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(500);
  while (!done()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::yield();
  }
  return true;
}

struct Loop {
  void drain(unsigned worker) {
    try {
      for (std::size_t index = next++; index < size; index = next++) work(index, worker);
    } catch (...) {
      next = size;
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }

  const Work& work;
  std::size_t size;
  unsigned threads;
  std::atomic<std::size_t> next = 0;
  std::atomic<unsigned> workers = 1;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
};

// The helpers of one calling thread. A loop waits only for those that have joined it.
struct Crew {
  void help() {
    std::uint64_t seen = 0;
    while (spin_until([&] { return loops != seen; })) {
      seen = loops;
      ++inside;
      if (Loop* loop = current) {
        if (const unsigned worker = loop->workers++; worker < loop->threads) loop->drain(worker);
      }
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
    if (spin_until([&] { return inside == 0; })) return;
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
  Loop loop{work, size, threads};
  crew->current = &loop;
  ++crew->loops;
  for (std::size_t hired = crew->alive; hired + 1 < std::min<std::size_t>(size, threads); ++hired) {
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
  if (loop.failure) std::rethrow_exception(loop.failure);
}

}  // namespace leapslide
