#pragma once

#include <leapslide.h>

#include <algorithm>
#include <chrono>

namespace leapslide {

class Stopwatch {
 public:
  std::uint64_t micros() const {
    return std::chrono::round<std::chrono::microseconds>(Clock::now() - began_).count();
  }
  double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  // Takes the time so far off a time limit, if there is one. False if that leaves none.
  bool charge(Limits& limits) const {
    constexpr double kInstant = 1e-9;  // not 0, which would mean no limit
    if (limits.seconds == 0) return true;
    limits.seconds = std::max(kInstant, limits.seconds - seconds());
    return limits.seconds > kInstant;
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point began_ = Clock::now();
};

}  // namespace leapslide
