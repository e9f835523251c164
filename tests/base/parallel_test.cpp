#include "base/parallel.h"

#include <gtest/gtest.h>
#include <pthread.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <latch>
#include <set>
#include <thread>

namespace leapslide {
namespace {

// While this lives the system refuses new threads, as their stacks would not fit.
class NoNewThreads {
 public:
  NoNewThreads() {
    pthread_getattr_default_np(&usual_);
    pthread_attr_t huge;
    pthread_attr_init(&huge);
    pthread_attr_setstacksize(&huge, SIZE_MAX / 2 + 1);
    pthread_setattr_default_np(&huge);
    pthread_attr_destroy(&huge);
  }
  ~NoNewThreads() {
    pthread_setattr_default_np(&usual_);
    pthread_attr_destroy(&usual_);
  }

  static bool holds() try {
    std::thread([] {}).join();
    return false;
  } catch (const std::system_error&) {
    return true;
  }

 private:
  pthread_attr_t usual_;
};

TEST(Parallel, EachIndexRunsOnceEvenWhenNestedAndAFailureReachesTheCaller) {
  std::vector<std::atomic<int>> runs(400);
  for (int round = 0; round < 50; ++round) {
    parallel_for(20, 3, [&](std::size_t outer, unsigned worker) {
      EXPECT_LT(worker, 3U);
      parallel_for(20, 2,
                   [&](std::size_t inner, unsigned /*worker*/) { ++runs[outer * 20 + inner]; });
    });
  }
  EXPECT_EQ(std::count(runs.begin(), runs.end(), 50), 400);
  const auto failing = [](std::size_t index, unsigned /*worker*/) {
    if (index == 7) throw std::range_error("seven");
  };
  EXPECT_THROW(parallel_for(100, 3, failing), std::range_error);
}

TEST(Parallel, NestedLoopsEachGetTheirOwnThreads) {
  std::latch all_at_once(6);  // with fewer than six threads, the loops would never end
  std::array<std::thread::id, 6> threads;
  parallel_for(2, 2, [&](std::size_t outer, unsigned /*worker*/) {
    parallel_for(3, 3, [&](std::size_t inner, unsigned /*worker*/) {
      threads[outer * 3 + inner] = std::this_thread::get_id();
      all_at_once.arrive_and_wait();
    });
  });
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), 6U);
}

TEST(Parallel, ALoopEndsWhenTheSystemRefusesItsThreads) {
  const NoNewThreads refusal;
  if (!NoNewThreads::holds()) GTEST_SKIP() << "a sanitizer chooses the stack size";
  std::vector<std::atomic<int>> runs(1000);
  parallel_for(runs.size(), 500, [&](std::size_t index, unsigned /*worker*/) { ++runs[index]; });
  EXPECT_EQ(std::count(runs.begin(), runs.end(), 1), 1000);
}

}  // namespace
}  // namespace leapslide
