#include "analysis/audit.h"

#include "analysis/exact_table.h"
#include "base/message.h"
#include "planner/attempts.h"
#include "puzzle/sweep.h"
#include "solver/engine.h"
#include "solver/families.h"

namespace leapslide {
namespace {

std::vector<BoundInfo> bounds_to_audit(const Puzzle& puzzle,
                                       const std::vector<std::string>& chosen) {
  const std::span<const BoundInfo> all = abstractions_of(puzzle).bounds();
  if (chosen.empty()) return {all.begin(), all.end()};
  std::vector<BoundInfo> bounds;
  for (const std::string& name : chosen) {
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const BoundInfo& bound) { return bound.name == name; });
    if (found == all.end()) throw InputError(say("{} is not a bound for {}", name, puzzle.kind()));
    bounds.push_back(*found);
  }
  return bounds;
}

// The search state of the last attempt that costs no more nodes than the space has positions.
std::unique_ptr<SearchState> strongest_state(const Puzzle& puzzle, TableSource& tables,
                                             std::string_view bound, Rank size) {
  for (Attempts attempts(abstractions_of(puzzle), {&bound, 1}, tables);;) {
    Planner::Attempt attempt = attempts.next();
    if (attempt.node_limit == 0 || attempt.node_limit > size / 4) return std::move(attempt.start);
  }
}

// What is known of one bound, from some of the positions.
struct alignas(64) Findings {
  void add(const Findings& more) {
    sum += more.sum;
    violations += more.violations;
    first_violation = std::min(first_violation, more.first_violation);
  }

  std::uint64_t sum = 0, violations = 0;
  std::tuple<Rank, Distance, Distance> first_violation{~Rank{0}, 0, 0};  // the bound, the distance
};

using SearchStates = std::vector<std::unique_ptr<SearchState>>;

// Tries each search state's bound on the positions that it is shown. For one thread.
class Auditor {
 public:
  Auditor(const Puzzle& puzzle, const Space& space, const SearchStates& states)
      : findings(states.size()), space_(space), write_key_(abstractions_of(puzzle).key_writer()) {
    for (const std::unique_ptr<SearchState>& state : states) {
      states_.push_back(state->clone());
      key_.resize(state->key_words());
    }
  }

  void add(const TablePart& part) {
    if (states_.empty()) return;
    part.for_each([&](Rank rank, Distance distance) {
      write_key_(rank, key_.data());
      const std::uint64_t images = space_.images(rank);
      for (std::size_t index = 0; index < states_.size(); ++index) {
        states_[index]->load(key_.data());
        const Distance estimate = states_[index]->heuristic();
        if (estimate != kInfinite) findings[index].sum += estimate * images;
        if (estimate > distance) findings[index].add({0, images, {rank, estimate, distance}});
      }
    });
  }

  std::vector<Findings> findings;

 private:
  const Space& space_;
  Abstractions::KeyWriter write_key_;
  SearchStates states_;
  std::vector<Word> key_;
};

}  // namespace

Audit audit(const Solver& solver, const Puzzle& puzzle, const SolveOptions& options) {
  const std::vector<BoundInfo> bounds = bounds_to_audit(puzzle, options.bounds);
  Budget budget(options.limits);
  JobTables tables(solver.engine().cache, budget);
  const std::string name = exact_table_of(puzzle);
  const std::unique_ptr<Space> space = space_of(name);
  const std::unique_ptr<TableReader> truth = read_in_memory(*tables.load(name));

  Audit report;
  if (const auto entry = abstractions_of(puzzle).find_exact(tables))
    report.start_distance = entry->table->at(entry->ranker->rank());
  const Census& census = tables.load(name)->census;
  report.solvable = census.solvable();
  const auto solvable = static_cast<double>(std::max<std::uint64_t>(report.solvable, 1));
  for (Distance distance = 0; distance < census.by_distance.size(); ++distance) {
    report.mean_distance += static_cast<double>(distance * census.by_distance[distance]) / solvable;
  }

  SearchStates states;
  for (const BoundInfo& bound : bounds) {
    states.push_back(strongest_state(puzzle, tables, bound.name, space->size()));
  }
  std::vector<std::unique_ptr<Auditor>> auditors(budget.threads());
  Sweep{name, {0, space->size()}}.run(*truth, budget, [&](const Sweep::Share& share) {
    std::unique_ptr<Auditor>& auditor = auditors[share.worker];
    if (!auditor) auditor = std::make_unique<Auditor>(puzzle, *space, states);
    share.table.scan(share.range, [&](const TablePart& part) { auditor->add(part); });
  });
  std::erase(auditors, nullptr);

  for (std::size_t index = 0; index < bounds.size(); ++index) {
    Findings all;
    for (const std::unique_ptr<Auditor>& auditor : auditors) all.add(auditor->findings[index]);
    const auto [rank, estimate, distance] = all.first_violation;
    report.bounds.push_back(
        {bounds[index], all.violations,
         all.violations == 0 ? "" : writing_of(puzzle).restate(space->notations(rank).front()),
         estimate, distance, states[index]->heuristic(), static_cast<double>(all.sum) / solvable});
  }
  return report;
}

}  // namespace leapslide
