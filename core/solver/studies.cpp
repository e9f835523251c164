#include "solver/studies.h"

#include "base/message.h"
#include "solver/engine.h"
#include "solver/families.h"

namespace leapslide {
namespace {

std::string exact_table_of(const Problem& problem) {
  if (std::optional<std::string> name = problem.exact_table()) return *name;
  throw LimitError(say("this puzzle has too many positions for an exact table"));
}

std::vector<BoundInfo> bounds_to_audit(const Problem& problem,
                                       const std::vector<std::string>& chosen) {
  const std::span<const BoundInfo> all = problem.bounds();
  if (chosen.empty()) return {all.begin(), all.end()};
  std::vector<BoundInfo> bounds;
  for (const std::string& name : chosen) {
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const BoundInfo& bound) { return bound.name == name; });
    if (found == all.end()) throw InputError(say("{} is not a bound for {}", name, problem.kind()));
    bounds.push_back(*found);
  }
  return bounds;
}

// The cursor of the last attempt that costs no more nodes than the space has positions.
std::unique_ptr<Cursor> strongest_cursor(const Problem& problem, TableSource& tables,
                                         std::string_view bound, Rank size) {
  for (unsigned attempt = 0;; ++attempt) {
    SearchPlan plan = problem.plan(tables, {&bound, 1}, attempt);
    if (plan.patience == 0 || plan.patience > size / 4) return std::move(plan.cursor);
  }
}

}  // namespace

void with_exact_table(const Solver& solver, const Puzzle& puzzle, const Limits& limits,
                      const std::function<void(const Space&, TableReader&, const Ranker&)>& use) {
  const Problem& problem = problem_of(puzzle);
  Budget budget(limits);
  JobTables tables(solver.engine(), budget);
  std::optional<ExactEntry> entry = problem.find_exact(tables);
  if (!entry || entry->ranker->range().begin == entry->ranker->range().end) {
    tables.open_loaded(exact_table_of(problem));
    entry = problem.find_exact(tables);
  }
  if (!entry) throw std::logic_error("a puzzle is not in its own exact table");
  use(*space_of(tables.name_of(*entry->table)), *entry->table, *entry->ranker);
}

Audit audit(const Solver& solver, const Puzzle& puzzle, const SolveOptions& options) {
  const Problem& problem = problem_of(puzzle);
  const std::vector<BoundInfo> bounds = bounds_to_audit(problem, options.bounds);
  Budget budget(options.limits);
  JobTables tables(solver.engine(), budget);
  const std::string name = exact_table_of(problem);
  const std::unique_ptr<Space> space = space_of(name);
  TableReader& truth = tables.open_loaded(name);

  Audit report;
  if (const auto entry = problem.find_exact(tables))
    report.start_distance = entry->table->at(entry->ranker->rank());
  const Census& census = tables.load(name)->census;
  report.solvable = census.solvable();
  const auto solvable = static_cast<double>(std::max<std::uint64_t>(report.solvable, 1));
  for (Distance distance = 0; distance < census.by_distance.size(); ++distance) {
    report.mean_distance += static_cast<double>(distance * census.by_distance[distance]) / solvable;
  }

  for (const BoundInfo& bound : bounds) {
    const std::unique_ptr<Cursor> cursor =
        strongest_cursor(problem, tables, bound.name, space->size());
    BoundAudit& result = report.bounds.emplace_back(BoundAudit{bound});
    result.at_start = cursor->bound();
    std::uint64_t seen = 0;
    truth.scan(0, space->size(), [&](Rank rank, Distance distance) {
      if (++seen % 4096 == 0) budget.report({name, distance, seen, report.solvable});
      problem.seek(*cursor, *space, rank);
      const Distance estimate = cursor->bound();
      const std::uint64_t positions = space->positions_in(RankSet::of(rank));
      if (estimate != kInfinite)
        result.mean += static_cast<double>(estimate * positions) / solvable;
      if (estimate <= distance) return;
      if (result.violations == 0) {
        result.example = problem.restate(space->notations(rank).front());
        result.example_bound = estimate;
        result.example_distance = distance;
      }
      result.violations += positions;
    });
  }
  return report;
}

}  // namespace leapslide
