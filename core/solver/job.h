// Answers one puzzle by the quickest sound means: a proof, an exact table, or a search.
#pragma once

#include "puzzle/model.h"
#include "search/search.h"
#include "solver/job_tables.h"

namespace leapslide {

// The bounds of `puzzle` that `chosen` names, or every admissible one if it names none.
// Throws InputError for a name that is not an admissible bound of this family.
std::vector<std::string_view> usable_bounds(const Puzzle& puzzle,
                                            const std::vector<std::string>& chosen);

// A long solution's steps, and their text, are the largest thing that a depth-first search leads
// to.
inline constexpr std::uint64_t kStepBytes = sizeof(Step) + 48;

// The puzzles that one job answers share its tables. `budget` stands for the options' limits.
class Job {
 public:
  Job(Solver::Engine& engine, const SolveOptions& options, Budget& budget)
      : options_(options), budget_(budget), tables_(engine, budget_) {}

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
  std::optional<ExactEntry> find_exact(const Puzzle& puzzle);
  static Finding look_up(const ExactEntry& entry, bool with_path);
  std::optional<Finding> follow_generated_table(const Puzzle& puzzle, bool with_path);
  Result after_move(const Puzzle& puzzle, const Finding& before, Move move);
  Finding search(const Puzzle& puzzle, bool with_steps, Distance ceiling);
  SearchPlan plan(const Puzzle& puzzle, std::span<const std::string_view> bounds, unsigned attempt);

  const SolveOptions& options_;
  Budget& budget_;
  JobTables tables_;
  const bool free_choice_ = options_.algorithm == Algorithm::kAuto && options_.bounds.empty();
};

}  // namespace leapslide
