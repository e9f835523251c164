// What every search is given, and what it gives back.
#pragma once

#include "base/budget.h"

namespace leapslide {

// A factor of at least 1 on the heuristic. It raises g + h by no more than that factor, so a search
// that would find the shortest path finds one at most so many times as long.
class Weight {
 public:
  constexpr explicit Weight(double factor = 1)
      : parts_(static_cast<std::uint64_t>(factor * kOne)) {}

  bool is_one() const { return parts_ == kOne; }
  Distance times(Distance h) const {
    return std::min<std::uint64_t>(h * parts_ / kOne, kInfinite / 2);
  }
  // The least g + h that can weigh this much.
  Distance unweighted(std::uint64_t f) const { return (f * kOne + parts_ - 1) / parts_; }

 private:
  static constexpr std::uint64_t kOne = 1024;
  std::uint64_t parts_;
};

// One search's limits and results. The results are right even if the search throws LimitError.
struct Search {
  Budget& budget;
  std::uint64_t node_limit = 0;  // give up once `expanded` passes this; 0 for never

  Distance ceiling = kInfinite;  // a known path's length; give up on proving none shorter
  std::uint64_t expanded = 0;
  std::uint64_t stored = 0;  // the most positions held at once
  Distance lower_bound = 0;  // no path is shorter than this
  std::vector<Move> path;
  Weight weight{};             // for A* and IDA*
  bool awaits_tables = false;  // a stronger heuristic is still to come

  bool should_stop() const {
    return (node_limit != 0 && expanded > node_limit) || lower_bound >= ceiling;
  }
  void prove(Distance at_least) { lower_bound = std::max(lower_bound, at_least); }
  void report() const { budget.report({{}, lower_bound, expanded}); }
};

enum class Outcome : std::uint8_t { kFound, kExhausted, kGaveUp };

// For a search with no heuristic that is tried before A*. Where wide layers grow this fast the
// board is open, and bounds are worth more than speed. Narrow layers cost little, and grow
// unevenly.
constexpr bool grows_too_fast(std::uint64_t layer, std::uint64_t next) {
  return layer >= 4096 && 4 * next > 7 * layer;
}

}  // namespace leapslide
