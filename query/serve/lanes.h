// Shares time and memory among requests, so that hard puzzles cannot hold up easy ones.
#pragma once

#include <leapslide.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace leapslide::serve {

// Every job is first tried in the quick lane, with a little time and memory. The few that need
// more start again in the slow lane. The shares of all places add up to the memory of the whole.
class Lanes {
 public:
  // Gives false if it ran into one of the limits.
  using Attempt = std::function<bool(const Limits&)>;

  // The memory is for all jobs together; the seconds and threads are for each.
  explicit Lanes(Limits whole) : whole_(std::move(whole)) {}

  // Takes `seconds` at most, if that is above 0 and below the limit of the whole. Gives false if
  // the job needed a place in a lane and none came free in time.
  bool run(double seconds, const Attempt& attempt);

 private:
  using Clock = std::chrono::steady_clock;

  struct Lane {
    unsigned free;
    unsigned share;  // each place may use this fraction of the memory: 1 in `share`
    unsigned most_waiting;
    unsigned waiting = 0;
    std::condition_variable vacated;
  };
  class Place;

  Limits limits_in(const Lane& lane, double seconds) const;

  Limits whole_;
  std::mutex mutex_;
  Lane quick_{.free = 16, .share = 64, .most_waiting = ~0U};
  // A waiting job holds one of the server's threads, so the queue is short.
  Lane slow_{.free = 3, .share = 4, .most_waiting = 64};
};

}  // namespace leapslide::serve
