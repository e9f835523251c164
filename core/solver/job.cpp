#include "solver/job.h"

#include "base/message.h"
#include "solver/attempts.h"

namespace leapslide {
namespace {

// Plays the path by the rules themselves, so that no fault in a table or a search goes unseen.
std::vector<Step> replay(const Puzzle& puzzle, const std::vector<Move>& path, bool keep_steps) {
  const std::unique_ptr<Puzzle> board = puzzle.clone();
  std::vector<Step> steps;
  steps.reserve(keep_steps ? path.size() : 0);
  for (const Move move : path) {
    std::optional<Step> step = board->play(move);
    if (!step) throw std::logic_error("a solution has an illegal move");
    if (keep_steps) steps.push_back(std::move(*step));
  }
  if (!board->at_goal()) throw std::logic_error("a solution does not reach the goal");
  return steps;
}

Effect effect_of(const Result& before, const Result& after) {
  if (after.status == Status::kUnsolvable) return Effect::kFatal;
  if (after.status == Status::kLimit || before.status == Status::kLimit) return Effect::kUnknown;
  if (after.length == before.length) return Effect::kLevel;
  return after.length < before.length ? Effect::kCloser : Effect::kFurther;
}

}  // namespace

std::vector<std::string_view> usable_bounds(const Problem& problem,
                                            const std::vector<std::string>& chosen) {
  std::vector<std::string_view> all;
  std::string listed;
  for (const BoundInfo& bound : problem.bounds()) {
    if (!bound.admissible) continue;
    all.push_back(bound.name);
    listed.append(bound.name).append(", ");
  }
  if (chosen.empty()) return all;
  std::vector<std::string_view> usable;
  for (const std::string& name : chosen) {
    if (name == "none") continue;
    if (std::find(all.begin(), all.end(), name) == all.end()) {
      throw InputError(say("{} is not an admissible bound for {}; choose from {}", name,
                           problem.kind(), listed + "none"));
    }
    usable.emplace_back(name);
  }
  return usable;
}

Result Job::answer(const Problem& problem, bool with_steps) {
  return find(problem, with_steps).result;
}

Hint Job::hint(const Problem& problem) {
  const auto [before, path] = find(problem, /*with_steps=*/false);
  Hint hint{before, {}};
  for (const Move move : problem.legal_moves()) {
    const std::unique_ptr<Puzzle> next = problem.clone();
    std::optional<Step> step = next->play(move);
    if (!step) throw std::logic_error("a legal move was refused");
    // Nothing solvable follows an unsolvable position, and after a limit no move can be judged.
    Result after{before.status};
    if (path && !path->empty() && move == path->front()) {
      after.length = before.length - 1;
    } else if (before.status == Status::kSolved) {
      // Taking the move back is one way on, so a search need look only for shorter ones.
      const bool can_undo = path && next->clone()->play({move.to, move.from});
      after =
          find(problem_of(*next), /*with_steps=*/false, can_undo ? before.length + 1 : kInfinite)
              .result;
    }
    hint.choices.push_back({std::move(*step), effect_of(before, after),
                            after.status == Status::kUnsolvable ? kInfinite : after.length});
  }
  return hint;
}

Job::Finding Job::find(const Problem& problem, bool with_steps, Distance ceiling) {
  if (problem.proved_unsolvable()) return {{Status::kUnsolvable, Source::kProof}};
  const std::optional<ExactEntry> entry = free_choice_ ? problem.find_exact(tables_) : std::nullopt;
  std::optional<Finding> found =
      entry ? look_up(*entry, with_steps) : follow_generated_table(problem);
  if (!found) found = search(problem, with_steps, ceiling);
  if (!entry && free_choice_ && !tables_.used_database())
    found->result.advice = problem.build_arguments();
  if (found->path) found->result.steps = replay(problem, *found->path, with_steps);
  return *std::move(found);
}

Job::Finding Job::look_up(const ExactEntry& entry, bool with_path) {
  const Distance distance = entry.table->at(entry.ranker->rank());
  if (distance == kInfinite) return {{Status::kUnsolvable, Source::kTable}};
  Finding found{{Status::kSolved, Source::kTable, distance}};
  if (with_path) found.path = descend(*entry.ranker, *entry.table, distance);
  return found;
}

// An exact table that is not stored is a search's perfect bound: it expands only the solution.
std::optional<Job::Finding> Job::follow_generated_table(const Problem& problem) {
  const auto name =
      std::ranges::find_if(tables_.missed(), [&](const auto& one) { return tables_.afford(one); });
  if (name == tables_.missed().end()) return std::nullopt;
  tables_.open_loaded(*name);
  const std::optional<ExactEntry> entry = problem.find_exact(tables_);
  if (!entry) return std::nullopt;
  Finding found = look_up(*entry, /*with_path=*/true);
  found.result.source = Source::kSearch;
  found.result.expanded = found.result.stored = found.result.length;
  return found;
}

SearchPlan Job::plan(const Problem& problem, std::span<const std::string_view> bounds,
                     unsigned attempt) {
  SearchPlan next = problem.plan(tables_, bounds, attempt);
  bool gained = false;
  for (const std::string& name : next.awaited)
    gained |= !tables_.in_memory(name) && tables_.afford(name);
  return gained ? problem.plan(tables_, bounds, attempt) : std::move(next);
}

Job::Finding Job::search(const Problem& problem, bool with_steps, Distance ceiling) {
  std::vector<std::string_view> bounds = usable_bounds(problem, options_.bounds);
  if (options_.algorithm == Algorithm::kBfs) bounds.clear();
  Search search{.budget = budget_, .ceiling = ceiling};
  Finding found;
  Result& result = found.result;
  try {
    Attempts attempts(search);
    Outcome outcome = Outcome::kGaveUp;
    for (unsigned attempt = 0; outcome == Outcome::kGaveUp && search.lower_bound < ceiling;
         ++attempt) {
      const SearchPlan next = plan(problem, bounds, attempt);
      if (next.cursor->bound() != kInfinite) search.prove(next.cursor->bound());
      budget_.check();
      const std::uint64_t before = search.expanded;
      search.patience = next.patience == 0 ? 0 : before + next.patience;
      result.algorithm =
          options_.algorithm == Algorithm::kAuto ? next.algorithm : options_.algorithm;
      outcome = attempts.run(result.algorithm, *next.cursor);
      if (outcome != Outcome::kGaveUp) tables_.pay_towards(next.awaited, search.expanded - before);
    }
    // A long solution's steps, and their text, are the largest thing that a depth-first search
    // leads to.
    constexpr std::uint64_t kStepBytes = sizeof(Step) + 48;
    if (outcome == Outcome::kFound) search.prove(search.path.size());
    const Reservation steps(budget_, with_steps ? search.path.size() * kStepBytes : 0);
    result.status = outcome == Outcome::kExhausted ? Status::kUnsolvable : Status::kSolved;
    result.length = outcome == Outcome::kGaveUp ? ceiling : search.path.size();
    if (outcome == Outcome::kFound) found.path = std::move(search.path);
  } catch (const LimitError& error) {
    result.limit = error.message;
  } catch (const std::bad_alloc&) {
    result.limit = say("the system ran out of memory");
  }
  if (result.limit) result.length = search.lower_bound;
  result.expanded = search.expanded;
  result.stored = search.stored;
  result.memory = budget_.peak_memory();
  tables_.pay_towards_missed(search.expanded);
  return found;
}

}  // namespace leapslide
