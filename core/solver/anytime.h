// Shares one search's time between its proof and the Improver, and holds the best solution so far.
#pragma once

#include <mutex>

#include "anytime/improver.h"
#include "base/stopwatch.h"
#include "puzzle/search.h"

namespace leapslide {

// Whether it ended because no proof was within reach, which more memory would not change.
bool is_hopeless(const Result& result);

// While it lives, the Improver gets a turn whenever the proof reports its progress. Its arguments
// must outlive it.
class Anytime final : Budget::SideWork {
 public:
  using Path = std::optional<std::vector<Move>>;

  // With `leads_proof`, a solution lowers the search's ceiling, and a hopeless proof is ended.
  // `known` is the first solution, if it is one.
  Anytime(const Puzzle& puzzle, const SolveOptions& options, bool leads_proof,
          std::span<const Move> known, Search& search);
  Anytime(const Anytime&) = delete;
  Anytime& operator=(const Anytime&) = delete;
  ~Anytime() override;

  // The solution to give, once the proof has ended with this one or with none.
  Path finish(Path of_proof, bool at_limit);
  std::uint64_t expanded() const { return expanded_; }

 private:
  void take_turn(Progress& progress) override;
  void offer(std::vector<Move> solution);
  void step(const Improver::Terms& terms);
  void show_bounds();
  void go_on_alone();

  Distance upper_bound() const { return best_ ? best_->size() : kInfinite; }
  bool wants_only_length() const;
  bool is_proof_racing() const;
  bool is_proof_out_of_reach() const;
  double deadline() const;
  Improver::Terms terms(double share) const;
  bool can_improve(const Improver::Terms& terms) const;

  const Puzzle& puzzle_;
  const SolveOptions& options_;
  const bool leads_proof_;
  Search& search_;
  Budget& budget_;
  const Stopwatch clock_;
  const double timeout_;  // on that clock; infinite if there is none
  std::mutex turn_;
  std::optional<Improver> improver_;
  std::uint64_t expanded_ = 0;
  Path best_;
  Distance known_length_ = kInfinite;
  Distance first_bound_ = 0;  // when the Improver began
  double growth_ = 1, spent_ = 0, first_found_ = HUGE_VAL;
};

}  // namespace leapslide
