// The anytime search: a first solution soon, and then shorter ones, from ever wider beams.
#pragma once

#include <cmath>

#include "anytime/beam.h"

namespace leapslide {

// It works in short steps, so that its caller decides how much time it gets.
class Improver {
 public:
  // What a step may count on.
  struct Terms {
    Distance lower_bound = 0;
    Distance ceiling = kInfinite;  // the length of the best solution in hand, whoever found it
    std::uint64_t memory = 0;      // for a beam that it begins
    double seconds = HUGE_VAL;     // for all the steps that are left
  };

  Improver(std::unique_ptr<Guide> guide, Budget& budget)
      : guide_(std::move(guide)), budget_(budget) {}

  // Returns a solution if it has found one below the ceiling. Throws LimitError if the time is up,
  // but not for memory.
  std::optional<std::vector<Move>> step(const Terms& terms);

  // Whether more steps on these terms would be of no use.
  bool is_spent(const Terms& terms) const;
  std::uint64_t expanded() const { return expanded_; }

 private:
  void begin_pass(const Terms& terms);
  Beam::Plan guided_plan(const Terms& terms);
  std::optional<std::vector<Move>> advance(const Terms& terms);
  bool is_stuck(const Beam& beam);
  void take_way_out();
  void end_pass();
  std::size_t widest(const Terms& terms) const;
  double width_in_time(const Terms& terms, Distance depth) const;

  std::unique_ptr<Guide> guide_;
  Budget& budget_;
  std::vector<Move> best_;  // in the guide's moves
  std::optional<Beam> beam_;
  Beam::Plan plan_{.width = 0};
  // The beam's best node so far.
  Score lowest_score_ = 0;
  std::vector<Move> to_lowest_;
  std::size_t width_ = 0;  // of the last guided pass
  // A pass that runs out of memory raises this estimate.
  std::uint64_t bytes_per_node_ = Beam::bytes_per_node(*guide_), memory_of_pass_ = 0;
  Distance longest_stall_ = 0;           // that a beam with no solution may go on through
  unsigned passes_ = 0, fruitless_ = 0;  // guided ones; the latter since the width last grew
  bool has_begun_ = false, has_way_out_ = false, has_improved_ = false, has_seen_all_ = false;
  double seconds_per_node_ = 0;
  std::uint64_t expanded_ = 0;
};

}  // namespace leapslide
