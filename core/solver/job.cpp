#include "solver/job.h"

#include "base/message.h"
#include "search/a_star.h"

namespace leapslide {
namespace {

// Runs one attempt after another. A* carries on with the new bounds; the others start again.
class Attempts {
 public:
  explicit Attempts(Search& search) : search_(search) {}

  Outcome run(Algorithm algorithm, const Cursor& start) {
    if (algorithm != Algorithm::kAStar) a_star_.reset();
    if (algorithm == Algorithm::kBfs) return breadth_first(start, search_);
    if (algorithm == Algorithm::kIdaStar) return ida_star(start, search_);
    if (algorithm == Algorithm::kBranchAndBound) return branch_and_bound(start, search_);
    if (a_star_) {
      a_star_->change_bounds(start);
    } else {
      a_star_ = std::make_unique<AStar>(start, search_);
    }
    return run_a_star();
  }

 private:
  // A stronger table adds a few moves to the bounds. That is worth little where the second half
  // of the search has raised the lower bound by many, so there it is put off for longer.
  Outcome run_a_star() {
    constexpr Distance kMovesPerTable = 2, kLongestDelay = 8;
    const std::uint64_t patience = search_.patience;
    if (patience == 0) return a_star_->run();
    search_.patience = std::max(patience / 2, search_.expanded) + 1;
    if (const Outcome outcome = a_star_->run(); outcome != Outcome::kGaveUp) return outcome;
    const Distance halfway = search_.lower_bound;
    search_.patience = patience;
    if (const Outcome outcome = a_star_->run(); outcome != Outcome::kGaveUp) return outcome;
    search_.patience *=
        std::clamp<Distance>((search_.lower_bound - halfway) / kMovesPerTable, 1, kLongestDelay);
    return a_star_->run();
  }

  Search& search_;
  std::unique_ptr<AStar> a_star_;
};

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
  Result result;
  const bool free_choice = options_.algorithm == Algorithm::kAuto && options_.bounds.empty();
  std::vector<Move> path;
  if (problem.proved_unsolvable()) {
    result.status = Status::kUnsolvable;
    result.source = Source::kProof;
  } else if (const auto entry = free_choice ? problem.find_exact(tables_) : std::nullopt) {
    path = look_up(*entry, with_steps, result);
  } else {
    path = search(problem, with_steps, result);
    if (free_choice && !tables_.used_database()) result.advice = problem.build_arguments();
  }
  if (result.status == Status::kSolved && (with_steps || result.source == Source::kSearch)) {
    result.steps = replay(problem, path, with_steps);
  }
  return result;
}

std::vector<Move> Job::look_up(const ExactEntry& entry, bool with_path, Result& result) {
  result.source = Source::kTable;
  const Distance distance = entry.table->at(entry.ranker->rank());
  result.status = distance == kInfinite ? Status::kUnsolvable : Status::kSolved;
  if (distance == kInfinite) return {};
  result.length = distance;
  return with_path ? descend(*entry.ranker, *entry.table, distance) : std::vector<Move>();
}

std::vector<Move> Job::search(const Problem& problem, bool with_steps, Result& result) {
  std::vector<std::string_view> bounds = usable_bounds(problem, options_.bounds);
  if (options_.algorithm == Algorithm::kBfs) bounds.clear();
  Search search{budget_};
  try {
    Attempts attempts(search);
    Outcome outcome = Outcome::kGaveUp;
    for (unsigned attempt = 0; outcome == Outcome::kGaveUp; ++attempt) {
      const SearchPlan plan = problem.plan(tables_, bounds, attempt);
      if (plan.cursor->bound() != kInfinite) search.prove(plan.cursor->bound());
      budget_.check();
      search.patience = plan.patience == 0 ? 0 : search.expanded + plan.patience;
      result.algorithm =
          options_.algorithm == Algorithm::kAuto ? plan.algorithm : options_.algorithm;
      outcome = attempts.run(result.algorithm, *plan.cursor);
    }
    // A long solution's steps, and their text, are the largest thing that a depth-first search
    // leads to.
    constexpr std::uint64_t kStepBytes = sizeof(Step) + 48;
    if (outcome == Outcome::kFound) search.prove(search.path.size());
    const Reservation steps(budget_, with_steps ? search.path.size() * kStepBytes : 0);
    result.status = outcome == Outcome::kFound ? Status::kSolved : Status::kUnsolvable;
    result.length = search.path.size();
  } catch (const LimitError& error) {
    result.limit = error.message;
  } catch (const std::bad_alloc&) {
    result.limit = say("the system ran out of memory");
  }
  if (result.limit) result.length = search.lower_bound;
  result.expanded = search.expanded;
  result.stored = search.stored;
  result.memory = budget_.peak_memory();
  return std::move(search.path);
}

}  // namespace leapslide
