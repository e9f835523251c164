#include "anytime/improver.h"

#include "base/stopwatch.h"

namespace leapslide {
namespace {

constexpr std::size_t kFirstWidth = 16, kWidest = 1 << 24;
constexpr unsigned kMostFruitless = 12;
constexpr Distance kFirstStall = 128;
// No one strength suits all puzzles, so the passes take turns.
constexpr std::array kCrowdings{2U, 4U, 8U, 1U, 6U};

}  // namespace

std::optional<std::vector<Move>> Improver::step(const Terms& terms) try {
  std::optional<std::vector<Move>> path = has_begun_ ? advance(terms) : guide_->construct();
  if (!std::exchange(has_begun_, true)) has_way_out_ = path.has_value();
  if (!path || path->size() >= terms.ceiling) return std::nullopt;
  best_ = *std::move(path);
  has_improved_ = true;
  fruitless_ = 0;
  return guide_->real_moves(best_);
} catch (const LimitError&) {
  beam_.reset();
  budget_.check();
  bytes_per_node_ =
      2 * std::max(bytes_per_node_, memory_of_pass_ / std::max(plan_.width, kFirstWidth));
  return std::nullopt;
}

bool Improver::is_spent(const Terms& terms) const {
  if (!has_begun_ || beam_) return false;
  return has_seen_all_ || terms.seconds <= 0 || widest(terms) < kFirstWidth ||
         (fruitless_ >= kMostFruitless && widest(terms) < 2 * width_);
}

std::optional<std::vector<Move>> Improver::advance(const Terms& terms) {
  if (!beam_) begin_pass(terms);
  Beam& beam = beam_.value();
  const std::size_t nodes = beam.layer().size();
  const double width = std::clamp<double>(width_in_time(terms, beam.depth()), 1, kWidest);
  const Stopwatch watch;
  std::optional<std::vector<Move>> path =
      beam.advance(static_cast<std::size_t>(width), terms.ceiling);
  expanded_ += nodes;
  // Narrow layers at the start of a pass say little about the wide ones to come.
  const double trust = std::min(1.0 * nodes / plan_.width, 1.0) / 8;
  seconds_per_node_ += trust * (watch.seconds() / nodes - seconds_per_node_);
  if (beam.is_over()) {
    end_pass();
  } else if (!path && (has_way_out_ || terms.ceiling == kInfinite) && is_stuck(beam)) {
    has_way_out_ ? take_way_out() : end_pass();
  }
  return path;
}

// Whether it has long found no better node.
bool Improver::is_stuck(const Beam& beam) {
  constexpr Distance kBetweenLooks = 8, kLongWithWayOut = 40;
  if (beam.depth() % kBetweenLooks != 0) return false;
  const Guide::Child& best = *std::ranges::min_element(beam.layer(), {}, &Guide::Child::score);
  if (to_lowest_.empty() || best.score < lowest_score_) {
    lowest_score_ = best.score;
    to_lowest_ = beam.path_to(best);
  }
  return beam.depth() >= to_lowest_.size() + (has_way_out_ ? kLongWithWayOut : longest_stall_);
}

// The beam begins again, a little way on from its best node.
void Improver::take_way_out() {
  plan_.opening = std::exchange(to_lowest_, {});
  std::ranges::copy(guide_->way_out(plan_.opening), std::back_inserter(plan_.opening));
  plan_.opening.pop_back();  // a beam finds goals only among children
  beam_.emplace(*guide_, plan_, best_, budget_);
}

// Where paths often meet, each new solution is searched for shortcuts near it, which is cheap.
void Improver::begin_pass(const Terms& terms) {
  to_lowest_.clear();
  memory_of_pass_ = terms.memory;
  if (std::exchange(has_improved_, false) && guide_->transposes_often()) {
    plan_ = {.width = std::min(std::max(width_ / 4, kFirstWidth), widest(terms)),
             .stays_near = true,
             .salt = mix(expanded_)};
  } else {
    plan_ = guided_plan(terms);
  }
  beam_.emplace(*guide_, plan_, best_, budget_);
}

// A guide that needs crowding is often misled, and much then depends on luck. So its passes are
// many and varied, and every other one sets out from a point along the best solution.
Beam::Plan Improver::guided_plan(const Terms& terms) {
  const bool varied = !guide_->crowding().empty();
  const double growth = varied ? 2 : 4;
  double width = growth * static_cast<double>(width_);
  // The last pass that there is time for takes all of it.
  if (const double in_time = width_in_time(terms, 0); in_time < width * (1 + growth))
    width = in_time * 1.25;
  const auto next = static_cast<std::size_t>(
      std::min<double>(std::max<double>(width, kFirstWidth), widest(terms)));
  fruitless_ = next > width_ ? 0 : fruitless_ + 1;
  width_ = next;
  longest_stall_ = std::max({longest_stall_ + longest_stall_ / 16, terms.lower_bound, kFirstStall});

  Beam::Plan plan{
      .width = width_, .crowding = kCrowdings[passes_ % kCrowdings.size()], .salt = mix(passes_)};
  const std::size_t latest_start = varied && passes_ % 2 == 1 ? best_.size() * 3 / 4 : 0;
  plan.opening.assign(best_.begin(), best_.begin() + (plan.salt >> 32) % (latest_start + 1));
  ++passes_;
  return plan;
}

void Improver::end_pass() {
  const Beam& beam = beam_.value();
  has_seen_all_ = beam.is_over() && !beam.has_dropped_nodes() && plan_.opening.empty();
  beam_.reset();
}

std::size_t Improver::widest(const Terms& terms) const {
  return std::min<std::uint64_t>(terms.memory / bytes_per_node_, kWidest);
}

// The width at which a beam would get from this depth to the ceiling in the time that is left.
double Improver::width_in_time(const Terms& terms, Distance depth) const {
  if (terms.ceiling == kInfinite || terms.ceiling <= depth) return HUGE_VAL;
  return terms.seconds / ((terms.ceiling - depth) * seconds_per_node_ + 1e-12);
}

}  // namespace leapslide
