// Answers one puzzle by the quickest sound means: a proof, an exact table, or a search.
#pragma once

#include "puzzle/model.h"
#include "solver/searching.h"

namespace leapslide {

// The bounds of `puzzle` that `chosen` names, or every admissible one if it names none.
// Throws InputError for a name that is not an admissible bound of this family.
std::vector<std::string_view> usable_bounds(const Puzzle& puzzle,
                                            const std::vector<std::string>& chosen);

// The puzzles that one job answers share its tables. `budget` stands for the options' limits.
class Job {
 public:
  Job(Solver::Engine& engine, const SolveOptions& options, Budget& budget)
      : options_(options),
        budget_(budget),
        demand_(engine.demand),
        tables_(engine.cache, budget_) {}

  Result answer(const Puzzle& puzzle, bool with_steps);
  Hint hint(const Puzzle& puzzle);

 private:
  // A result without steps, and its moves if those were asked for or found on the way.
  struct Finding {
    Result result;
    std::optional<std::vector<Move>> path;
  };

  // A solution of `ceiling` moves is known to exist.
  Finding find(const Puzzle& puzzle, bool with_steps, Distance ceiling = kInfinite);
  std::optional<Finding> look_up(const Puzzle& puzzle, bool with_path);
  // Buys an exact table if searches have paid for it, and else searches and pays.
  Finding find_without_table(const Puzzle& puzzle, bool with_steps, Distance ceiling);
  Finding search(const Puzzle& puzzle, bool with_steps, Distance ceiling);
  bool storing_would_pay(const Puzzle& puzzle, std::span<const std::string> exact_tables,
                         const Result& result, std::uint64_t generation_cost);
  Result after_move(const Puzzle& puzzle, const Finding& before, Move move);

  const SolveOptions& options_;
  Budget& budget_;
  Demand& demand_;
  JobTables tables_;
  const bool free_choice_ = options_.algorithm == Algorithm::kAuto && options_.bounds.empty();
};

}  // namespace leapslide
