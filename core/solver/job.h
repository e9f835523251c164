// Answers one puzzle by the quickest sound means: a proof, an exact table, or a search.
#pragma once

#include "puzzle/model.h"
#include "solver/searching.h"

namespace leapslide {

// The bounds of `puzzle` that `chosen` names, or every admissible one if it names none.
// Throws InputError for a name that is not an admissible bound of this family.
std::vector<std::string_view> usable_bounds(const Puzzle& puzzle,
                                            const std::vector<std::string>& chosen);

// Throws InputError if they do not go together.
void check_options(const SolveOptions& options);

// The puzzles that one job answers share its tables. `budget` stands for the options' limits.
class Job {
 public:
  Job(Solver::Engine& engine, const SolveOptions& options, Budget& budget)
      : options_(options), budget_(budget), engine_(engine), tables_(engine.cache, budget_) {
    check_options(options);
  }

  Result answer(const Puzzle& puzzle, bool with_steps);
  Hint hint(const Puzzle& puzzle);
  std::vector<std::string> tables_read() const { return tables_.names(); }

 private:
  struct Task {
    bool with_steps = false, proof_only = false;
    std::span<const Move> known;   // may be a solution
    Distance ceiling = kInfinite;  // a solution of so many moves is known to exist
  };
  // A result, and its moves if those were asked for or found on the way.
  struct Finding {
    Result result;
    std::optional<std::vector<Move>> path;
  };

  Finding find(const Puzzle& puzzle, const Task& task);
  std::optional<Finding> look_up(const Puzzle& puzzle, bool with_path);
  // Buys an exact table if searches have paid for it, and else searches and pays.
  Finding find_without_table(const Puzzle& puzzle, const Task& task);
  Finding search(const Puzzle& puzzle, const Task& task);
  Outcome prove(const Puzzle& puzzle, Search& search, Algorithm& used);
  bool storing_would_pay(const Puzzle& puzzle, std::span<const std::string> exact_tables,
                         const Result& result, std::uint64_t generation_cost);

  void follow_plan(const Puzzle& puzzle, std::span<const Move> plan, Hint& hint);
  void judge_moves(const Puzzle& puzzle, const Finding& before, Hint& hint);
  Result after_move(const Puzzle& puzzle, const Finding& before, Move move);

  const SolveOptions& options_;
  Budget& budget_;
  Solver::Engine& engine_;
  JobTables tables_;
  const bool free_choice_ = options_.algorithm == Algorithm::kAuto && options_.bounds.empty();
  const bool takes_unproved_ = options_.any || options_.weight != 1;
};

}  // namespace leapslide
