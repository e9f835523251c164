#include "pdbgen/meter.h"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <mutex>

#include "cli/console.h"
#include "cli/language.h"

namespace leapslide::pdbgen {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// Plain lines come ever more rarely, so that the log of a long job stays short.
constexpr Seconds kFirstPause{1}, kLongestPause{60};
constexpr Seconds kRateWindow{30};

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e9)) + 1;
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

class Meter {
 public:
  void note(Progress progress) {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    const bool packing = progress.depth == kInfinite;
    if (!packing) layer_ = progress.depth;
    if (progress.table != table_ || packing != packing_) {
      table_ = progress.table;
      packing_ = packing;
      began_ = told_ = now;
      done_before_ = progress.done;
    }
    if (progress.done <= done_before_) return;
    if (now - began_ > kRateWindow) {  // halving both lets the old layers fade from the rate
      began_ += (now - began_) / 2;
      done_before_ += (progress.done - done_before_) / 2;
    }
    const double rate = (progress.done - done_before_) / Seconds(now - began_).count();
    if (on_terminal_) {
      const std::string label = cli::translate(pace(progress, rate)) + ": " + table_;
      cli::show_progress({label, layer_, progress.done, progress.total});
    } else if (now - told_ >= pause_) {
      told_ = now;
      pause_ = std::min(2 * pause_, kLongestPause);
      const std::string paced = cli::translate(pace(progress, rate));
      cli::tell(packing ? say("{}: all layers done, {}", table_, paced)
                        : say("{}: layer {}, {} states, {}", table_, layer_, progress.done, paced));
    }
  }

 private:
  // The time is what all remaining states would take, though some may prove unsolvable.
  Message pace(const Progress& progress, double rate) const {
    const std::string millions = fmt::format("{:.1f}", rate / 1e6);
    const bool too_early = !packing_ && progress.done < progress.total / 100;  // thin first layers
    if (progress.total == 0 || too_early) return say("{} M states/s, time left unknown", millions);
    const std::string left = clock_time((progress.total - progress.done) / rate);
    return packing_ ? say("packing {} M states/s, about {} left", millions, left)
                    : say("{} M states/s, about {} left", millions, left);
  }

  std::mutex mutex_;
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  std::string table_;
  bool packing_ = false;
  Distance layer_ = 0;
  Clock::time_point began_, told_;
  std::uint64_t done_before_ = 0;
  Seconds pause_ = kFirstPause;
};

}  // namespace

Limits with_meter(Limits limits) {
  limits.progress = [meter = std::make_shared<Meter>()](const Progress& progress) {
    meter->note(progress);
  };
  return limits;
}

}  // namespace leapslide::pdbgen
