#include "solver/job.h"

namespace leapslide {

Solver::Solver() : engine_(std::make_unique<Engine>(nullptr)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Result Solver::solve(const Puzzle& puzzle, const SolveOptions& options) const {
  Budget budget(options.limits);
  Job job(*engine_, options, budget);
  Result result = job.answer(puzzle, !options.length_only);
  result.tables = job.tables_read();
  return result;
}

Hint Solver::hint(const Puzzle& puzzle, const SolveOptions& options) const {
  Budget budget(options.limits);
  Job job(*engine_, options, budget);
  Hint hint = job.hint(puzzle);
  hint.result.tables = job.tables_read();
  return hint;
}

std::vector<Estimate> Solver::estimates(const Puzzle& puzzle, const Limits& limits) const {
  Budget budget(limits);
  JobTables tables(engine_->cache, budget);
  std::vector<Estimate> estimates;
  for (const std::string_view& bound : usable_bounds(puzzle, {})) {
    try {
      const Distance value =
          Attempts(abstractions_of(puzzle), {&bound, 1}, tables).next().start->heuristic();
      estimates.push_back({std::string(bound), value});
    } catch (const LimitError&) {
      continue;  // another bound may need less
    }
  }
  return estimates;
}

}  // namespace leapslide
