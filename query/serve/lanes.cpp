#include "query/serve/lanes.h"

#include <algorithm>

namespace leapslide::serve {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double kQuickSeconds = 0.25;
constexpr double kLongestSeconds = 86'400;  // keeps deadlines within the clock's range

}  // namespace

// A place in a lane, held for as long as this lives. False if none came free by the deadline.
class Lanes::Place {
 public:
  Place(std::mutex& mutex, Lane& lane, Clock::time_point deadline) : mutex_(mutex), lane_(lane) {
    std::unique_lock lock(mutex);
    if (lane.waiting >= lane.most_waiting) return;
    ++lane.waiting;
    held_ = lane.vacated.wait_until(lock, deadline, [&] { return lane.free > 0; });
    --lane.waiting;
    if (held_) --lane.free;
  }
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;
  ~Place() {
    if (!held_) return;
    const std::lock_guard lock(mutex_);
    ++lane_.free;
    lane_.vacated.notify_one();
  }

  explicit operator bool() const { return held_; }

 private:
  std::mutex& mutex_;
  Lane& lane_;
  bool held_ = false;
};

Limits Lanes::limits_in(const Lane& lane, double seconds) const {
  return {.memory = std::max<std::uint64_t>(1, whole_.memory / lane.share),
          .seconds = seconds,
          .threads = &lane == &quick_ ? 1 : whole_.threads,
          .cancel = whole_.cancel,
          .disk = 0};
}

bool Lanes::run(double seconds, const Attempt& attempt) {
  seconds = std::min({seconds > 0 ? seconds : whole_.seconds, whole_.seconds, kLongestSeconds});
  const auto deadline = Clock::now() + duration_cast<Clock::duration>(Seconds(seconds));
  // Never 0, which would mean no limit.
  const auto time_left = [&] { return std::max(Seconds(deadline - Clock::now()).count(), 1e-9); };
  {
    const Place place(mutex_, quick_, deadline);
    if (!place) return false;
    if (attempt(limits_in(quick_, std::min(time_left(), kQuickSeconds)))) return true;
  }
  if (Clock::now() >= deadline) return true;
  const Place place(mutex_, slow_, deadline);
  if (!place || Clock::now() >= deadline) return false;
  attempt(limits_in(slow_, time_left()));
  return true;
}

}  // namespace leapslide::serve
