#include "solver/anytime.h"

#include "anytime/bound_guide.h"
#include "base/message.h"
#include "solver/job.h"
#include "solver/replay.h"

namespace leapslide {
namespace {

constexpr double kMoment = 0.03;        // most searches end sooner, and pay nothing
constexpr double kShortestTurn = 1e-3;  // as each one costs the proof its cache
// The Improver's share of the time: beside a proof, and with `any` until it has a solution.
constexpr double kSideShare = 0.06, kEagerShare = 0.5;
constexpr unsigned kSideMemory = 32;  // 1 in so many
constexpr double kAnyPatience = 1, kHopelessPatience = 3;
// A proof is within reach if it should take no more than the timeout, or a minute.
constexpr double kNodesASecond = 5e7, kLeastReach = 60;
constexpr Distance kDeepestBeam = 20'000;  // at any width, a deeper one takes too long

const Message& hopeless() {
  static const Message why =
      say("no proof is within reach; a longer --timeout may find a shorter solution");
  return why;
}

std::unique_ptr<Guide> guide_of(const Puzzle& puzzle, const Budget& budget) {
  const Abstractions& family = abstractions_of(puzzle);
  std::unique_ptr<Guide> own = family.guide();
  return own ? std::move(own) : make_bound_guide(*family.start(usable_bounds(puzzle, {}), budget));
}

}  // namespace

bool is_hopeless(const Result& result) {
  return result.limit && result.limit->pattern == hopeless().pattern;
}

Anytime::Anytime(const Puzzle& puzzle, const SolveOptions& options, bool leads_proof,
                 std::span<const Move> known, Search& search)
    : puzzle_(puzzle),
      options_(options),
      leads_proof_(leads_proof),
      search_(search),
      budget_(search.budget),
      timeout_(budget_.seconds() > 0 ? budget_.remaining().seconds : HUGE_VAL) {
  if (!known.empty() && is_solution(puzzle, known)) offer({known.begin(), known.end()});
  known_length_ = upper_bound();
  budget_.share_with(this);
}

Anytime::~Anytime() {
  budget_.share_with(nullptr);
  budget_.end(nullptr);
}

void Anytime::offer(std::vector<Move> solution) {
  if (solution.size() >= upper_bound()) return;
  best_ = std::move(solution);
  first_found_ = std::min(first_found_, clock_.seconds());
  if (leads_proof_) search_.ceiling = std::min(search_.ceiling, upper_bound());
}

// The searches report one at a time, and read their ceiling only between reports.
void Anytime::take_turn(Progress& progress) {
  const std::unique_lock lock(turn_, std::try_to_lock);
  if (!lock) return;
  for (double least_owed = kShortestTurn; search_.lower_bound < upper_bound(); least_owed = 0) {
    progress.upper_bound = upper_bound();
    const double now = clock_.seconds();
    if (now < std::min(kMoment, timeout_ / 4)) return;
    const bool only_length = wants_only_length();
    if (only_length && now > deadline()) return budget_.end(&hopeless());
    const double share = only_length                          ? 1
                         : options_.any && !is_proof_racing() ? kEagerShare
                                                              : kSideShare;
    if (!only_length && share * now - spent_ < least_owed) return;
    const Improver::Terms next = terms(share);
    if (!can_improve(next)) return;
    step(next);
    show_bounds();
  }
}

void Anytime::step(const Improver::Terms& terms) {
  const Stopwatch watch;
  if (!improver_) {
    first_bound_ = search_.lower_bound;
    growth_ = abstractions_of(puzzle_).terms({}).growth;
    improver_.emplace(guide_of(puzzle_, budget_), budget_);
  }
  if (Path shorter = improver_->step(terms)) offer(*std::move(shorter));
  expanded_ = improver_->expanded();
  spent_ += watch.seconds();
}

// Throws LimitError as `Budget::check` does.
void Anytime::show_bounds() {
  budget_.show({{}, search_.lower_bound, search_.expanded + expanded(), 0, upper_bound()});
}

Anytime::Path Anytime::finish(Path of_proof, bool at_limit) {
  budget_.share_with(nullptr);
  // A weighted search's answer must not depend on how far the beam has come.
  if (of_proof && !at_limit && of_proof->size() <= known_length_) best_.reset();
  if (of_proof) offer(*std::move(of_proof));
  if (at_limit) go_on_alone();
  improver_.reset();  // the steps may need its memory
  return std::move(best_);
}

// A proof that has run out of memory leaves time, and one that was cut short at once may leave a
// solution that can be had in an instant.
void Anytime::go_on_alone() try {
  const double give_up = std::max(2 * clock_.seconds(), kAnyPatience);
  if (!best_ && !improver_ && can_improve(terms(1))) step(terms(1));
  while (search_.lower_bound < upper_bound()) {
    show_bounds();
    const bool goes_on =
        options_.any ? clock_.seconds() < deadline() : !best_ && clock_.seconds() < give_up;
    if (!goes_on || !can_improve(terms(1))) return;
    step(terms(1));
  }
} catch (const LimitError&) {
  return;  // the proof's limit is the one to report
}

bool Anytime::wants_only_length() const {
  return best_ && (options_.any || (leads_proof_ && is_proof_out_of_reach()));
}

// In a narrow puzzle the proof gains a move for fewer nodes than a beam that gets through would.
bool Anytime::is_proof_racing() const {
  constexpr std::uint64_t kNodesAMove = 12'000;
  return improver_ && search_.expanded < kNodesAMove * (search_.lower_bound - first_bound_);
}

// It has to finish the pass that it is in, and those up to the solution in hand. Tables that are
// still to come may add a fifth to the lower bound.
bool Anytime::is_proof_out_of_reach() const {
  if (growth_ == 1) return false;
  const double from = search_.lower_bound * (search_.awaits_tables ? 1.2 : 1.0) + 2;
  const double nodes =
      static_cast<double>(search_.expanded) * std::pow(growth_, upper_bound() - from);
  return nodes > kNodesASecond * std::max(kLeastReach, timeout_ < HUGE_VAL ? timeout_ : 0);
}

double Anytime::deadline() const {
  if (options_.patience > 0) return std::min(first_found_ + options_.patience, timeout_);
  if (timeout_ < HUGE_VAL) return timeout_;
  return first_found_ + (options_.any ? kAnyPatience : kHopelessPatience);
}

Improver::Terms Anytime::terms(double share) const {
  const std::uint64_t memory = budget_.memory_left();
  const double end = share == 1 ? deadline() : timeout_;
  return {.lower_bound = search_.lower_bound,
          .ceiling = upper_bound(),
          .memory = share == kSideShare ? std::min(memory, budget_.memory() / kSideMemory) : memory,
          .seconds = share * (end * 0.98 - clock_.seconds())};
}

bool Anytime::can_improve(const Improver::Terms& terms) const {
  return search_.lower_bound <= kDeepestBeam && (!improver_ || !improver_->is_spent(terms));
}

}  // namespace leapslide
