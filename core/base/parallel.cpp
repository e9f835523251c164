#include "base/parallel.h"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/system/system_error.hpp>

#include <atomic>
#include <latch>
#include <list>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace leapslide {
namespace {

using Work = std::function<void(std::size_t, unsigned)>;

// A search runs thousands of loops a second, each too short to wait for a thread to wake. So
// threads stay awake for a moment before they sleep.
template <class Done>
void spin_briefly_until(const Done& done) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
  while (!done() && std::chrono::steady_clock::now() < end) std::this_thread::yield();
}

// Each worker starts on its own share of the indices, and then helps with the others'. So over
// many loops a worker mostly meets the same data, which is still in its cache.
class Loop {
 public:
  Loop(std::size_t size, unsigned threads, const Work& work)
      : work_(work), shares_(threads), unfinished_(size) {
    for (unsigned worker = 0; worker < threads; ++worker) {
      shares_[worker].next = std::uint64_t{size} * worker / threads;
      shares_[worker].end = std::uint64_t{size} * (worker + 1) / threads;
    }
  }

  // Works until every index is taken. The loop counts indices and not workers, so it never waits
  // for a worker that starts late or not at all.
  void run_as(unsigned worker) {
    std::size_t done = 0;
    for (unsigned turn = 0; turn < shares_.size(); ++turn) {
      Share& share = shares_[(worker + turn) % shares_.size()];
      for (std::size_t index = 0; (index = share.next++) < share.end; ++done) {
        try {
          if (!failed_) work_(index, worker);
        } catch (...) {
          if (!failed_.exchange(true)) failure_ = std::current_exception();
        }
      }
    }
    unfinished_.count_down(done);
  }

  // Waits until every index is done, and throws the first exception of the work.
  void finish() {
    spin_briefly_until([&] { return unfinished_.try_wait(); });
    unfinished_.wait();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  struct alignas(64) Share {
    std::atomic<std::size_t> next;
    std::size_t end;
  };

  const Work& work_;
  std::vector<Share> shares_;
  std::latch unfinished_;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

// The threads that help with one loop, borrowed from those that are idle. No loop waits behind
// another, since more are started when too few are idle.
//
// Each is an Asio pool of one thread: a pool cannot grow, and the constructor of a larger one hangs
// if the system refuses one of its later threads. oneTBB cannot be linked statically, and OpenMP
// waits for every thread at the end of a loop, which makes searches slow on a busy machine.
class Helpers {
 public:
  explicit Helpers(unsigned wanted) {
    borrow(wanted);
    try {
      while (pools_.size() < wanted) pools_.emplace_back(1);
    } catch (const boost::system::system_error&) {
      // The system has no thread to spare, so the other workers do its share.
    }
  }
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() {
    const std::lock_guard lock(shared_.mutex);
    shared_.idle.splice(shared_.idle.begin(), pools_);
  }

  // They become the workers from 1 on. Afterwards each stays awake for the next loop.
  void start(const std::shared_ptr<Loop>& loop) {
    std::atomic<std::uint64_t>& loops = shared_.loops_started;
    const std::uint64_t number = loops + 1;
    for (unsigned worker = 1; boost::asio::thread_pool & pool : pools_) {
      boost::asio::post(pool, [loop, worker, number, &loops] {
        loop->run_as(worker);
        spin_briefly_until([&] { return loops > number; });
      });
      ++worker;
    }
    ++loops;
  }

 private:
  using Pools = std::list<boost::asio::thread_pool>;
  struct Shared {
    std::mutex mutex;
    Pools idle;  // the most recently used first
    std::atomic<std::uint64_t> loops_started = 0;
  };

  static Shared& shared() {
    static Shared& state = *new Shared;  // never destroyed, as a loop may outlive main
    return state;
  }

  void borrow(unsigned wanted) {
    const std::lock_guard lock(shared_.mutex);
    Pools& idle = shared_.idle;
    while (pools_.size() < wanted && !idle.empty()) pools_.splice(pools_.end(), idle, idle.begin());
  }

  Shared& shared_ = shared();
  Pools pools_;
};

}  // namespace

void parallel_for(std::size_t size, unsigned threads, const Work& work) {
  if (size <= 1 || threads <= 1) {
    for (std::size_t index = 0; index < size; ++index) work(index, 0);
    return;
  }
  threads = std::min<std::size_t>(size, threads);
  const auto loop = std::make_shared<Loop>(size, threads, work);
  Helpers helpers(threads - 1);
  helpers.start(loop);
  loop->run_as(0);
  loop->finish();
}

}  // namespace leapslide
