#include "base/parallel.h"

// Asio is all inline, so a program that links us beside another version of it would mix the two.
#define asio leapslide_asio

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include <latch>
#include <thread>
#include <utility>

namespace leapslide {
namespace {

using Work = std::function<void(std::size_t, unsigned)>;

// A search runs thousands of loops a second, each too short to wait for a thread to wake. So
// threads stay awake for a moment before they sleep.
template <class Done>
void linger_until(const Done& done) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
  while (!done() && std::chrono::steady_clock::now() < end) std::this_thread::yield();
}

// Each worker starts on a stretch of the indices that is its own, and then helps with the others'.
// So over many loops a worker mostly meets the same data, which is still in its cache.
class Loop {
 public:
  Loop(std::size_t size, unsigned threads, const Work& work)
      : work_(work), stretches_(threads), left_(size) {
    for (unsigned worker = 0; worker < threads; ++worker) {
      stretches_[worker].next = size * worker / threads;
      stretches_[worker].end = size * (worker + 1) / threads;
    }
  }

  // A worker that comes late finds nothing to do, so nobody waits for it.
  void drain(unsigned worker) {
    std::size_t done = 0;
    for (unsigned turn = 0; turn < stretches_.size(); ++turn) {
      Stretch& stretch = stretches_[(worker + turn) % stretches_.size()];
      for (std::size_t index = 0; (index = stretch.next++) < stretch.end; ++done) {
        try {
          if (!failed_) work_(index, worker);
        } catch (...) {
          if (!failed_.exchange(true)) failure_ = std::current_exception();
        }
      }
    }
    left_.count_down(done);
  }

  // Gives the first exception.
  std::exception_ptr finish() {
    linger_until([&] { return left_.try_wait(); });
    left_.wait();
    return std::exchange(failure_, nullptr);
  }

 private:
  struct alignas(64) Stretch {
    std::atomic<std::size_t> next;
    std::size_t end;
  };

  const Work& work_;
  std::vector<Stretch> stretches_;
  std::latch left_;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

// Asio's pool, as oneTBB cannot be linked statically, and OpenMP waits for every thread at the end
// of a loop: on a busy machine that made searches several times slower.
class Helpers {
 public:
  // A loop must not wait behind another, so the pool grows to what all those under way ask for.
  void lend(unsigned threads, const std::shared_ptr<Loop>& loop) {
    const std::lock_guard lock(mutex_);
    try {
      for (lent_ += threads; hired_ < lent_; ++hired_)
        std::thread([this] { pool_.attach(); }).detach();
    } catch (const std::system_error&) {
      // The system has no thread to spare, so the others do its share.
    }
    for (unsigned worker = 1; worker <= std::min(threads, hired_); ++worker) {
      post(pool_, [this, loop, worker, number = loops_ + 1] {
        loop->drain(worker);
        linger_until([&] { return loops_ > number; });
      });
    }
    ++loops_;
  }

  void take_back(unsigned threads) {
    const std::lock_guard lock(mutex_);
    lent_ -= threads;
  }

 private:
  boost::asio::thread_pool pool_{0};
  std::mutex mutex_;
  unsigned hired_ = 0, lent_ = 0;
  std::atomic<std::uint64_t> loops_ = 0;
};

}  // namespace

void parallel_for(std::size_t size, unsigned threads, const Work& work) {
  if (size <= 1 || threads <= 1) {
    for (std::size_t index = 0; index < size; ++index) work(index, 0);
    return;
  }
  static Helpers& helpers = *new Helpers;  // never destroyed, as its threads outlive main
  threads = std::min<std::size_t>(size, threads);
  const auto loop = std::make_shared<Loop>(size, threads, work);
  helpers.lend(threads - 1, loop);
  loop->drain(0);
  const std::exception_ptr failure = loop->finish();
  helpers.take_back(threads - 1);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace leapslide
