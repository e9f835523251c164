#include <cstdlib>

#include "solver/job.h"

namespace leapslide {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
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
  // The XDG specification has a relative path ignored.
  if (!data.is_absolute()) data = std::filesystem::path(environment("HOME")) / ".local/share";
  return data / "leapslide/tables.lmdb";
}

Result Solver::solve(const Puzzle& puzzle, const SolveOptions& options) const {
  Budget budget(options.limits);
  return Job(*engine_, options, budget).answer(puzzle, !options.length_only);
}

Hint Solver::hint(const Puzzle& puzzle, const SolveOptions& options) const {
  Budget budget(options.limits);
  return Job(*engine_, options, budget).hint(puzzle);
}

std::vector<Estimate> Solver::estimates(const Puzzle& puzzle, const Limits& limits) const {
  Budget budget(limits);
  JobTables tables(*engine_, budget);
  std::vector<Estimate> estimates;
  for (const std::string_view& bound : usable_bounds(puzzle, {})) {
    try {
      const Distance value =
          abstractions_of(puzzle).plan(tables, {&bound, 1}, 0).state->heuristic();
      estimates.push_back({std::string(bound), value});
    } catch (const LimitError&) {
      continue;  // another bound may need less
    }
  }
  return estimates;
}

}  // namespace leapslide
