#include <cstdlib>

#include "solver/job.h"

namespace leapslide {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Effect effect_of(const Result& before, const Result& after) {
  if (after.status == Status::kUnsolvable) return Effect::kFatal;
  if (after.status == Status::kLimit || before.status == Status::kLimit) return Effect::kUnknown;
  if (after.length == before.length) return Effect::kLevel;
  return after.length < before.length ? Effect::kCloser : Effect::kFurther;
}

}  // namespace

Solver::Solver() : engine_(std::make_unique<Engine>(nullptr)) {}
Solver::Solver(const std::filesystem::path& database)
    : engine_(std::make_unique<Engine>(std::make_unique<Database>(database))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

std::filesystem::path Solver::default_database() {
  if (const std::string_view named = environment("LEAPSLIDE_DB"); !named.empty()) return named;
  std::filesystem::path data = environment("XDG_DATA_HOME");
  if (data.empty()) data = std::filesystem::path(environment("HOME")) / ".local/share";
  return data / "leapslide/tables.lmdb";
}

Result Solver::solve(const Puzzle& puzzle, const SolveOptions& options) const {
  return Job(*engine_, options).answer(problem_of(puzzle), !options.length_only);
}

Hint Solver::hint(const Puzzle& puzzle, const SolveOptions& options) const {
  Job job(*engine_, options);
  Hint hint{job.answer(problem_of(puzzle), /*with_steps=*/false), {}};
  for (const Move move : puzzle.legal_moves()) {
    const std::unique_ptr<Puzzle> next = puzzle.clone();
    std::optional<Step> step = next->play(move);
    if (!step) throw std::logic_error("a legal move was refused");
    // Nothing solvable follows an unsolvable position, and after a limit no move can be judged.
    const Result after = hint.result.status == Status::kSolved
                             ? job.answer(problem_of(*next), /*with_steps=*/false)
                             : Result{hint.result.status};
    hint.choices.push_back({std::move(*step), effect_of(hint.result, after),
                            after.status == Status::kUnsolvable ? kInfinite : after.length});
  }
  return hint;
}

std::vector<Estimate> Solver::estimates(const Puzzle& puzzle) const {
  const Problem& problem = problem_of(puzzle);
  Budget budget;
  JobTables tables(*engine_, budget);
  std::vector<Estimate> estimates;
  for (const std::string_view& bound : usable_bounds(problem, {})) {
    estimates.push_back({std::string(bound), problem.plan(tables, {&bound, 1}, 0).cursor->bound()});
  }
  return estimates;
}

}  // namespace leapslide
