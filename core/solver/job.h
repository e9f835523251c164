// Answers one puzzle by the quickest sound means: a proof, an exact table, or a search.
#pragma once

#include "puzzle/problem.h"
#include "search/search.h"
#include "solver/engine.h"

namespace leapslide {

// The bounds of `problem` that `chosen` names, or every admissible one if it names none.
// Throws InputError for a name that is not an admissible bound of this family.
std::vector<std::string_view> usable_bounds(const Problem& problem,
                                            const std::vector<std::string>& chosen);

// The puzzles that one job answers share its time, memory and tables.
class Job {
 public:
  Job(Solver::Engine& engine, const SolveOptions& options)
      : options_(options), budget_(options.limits), tables_(engine, budget_) {}

  Result answer(const Problem& problem, bool with_steps);

 private:
  static std::vector<Move> look_up(const ExactEntry& entry, bool with_path, Result& result);
  std::vector<Move> search(const Problem& problem, bool with_steps, Result& result);

  const SolveOptions& options_;
  Budget budget_;
  JobTables tables_;
};

}  // namespace leapslide
