#include "solver/searching.h"

#include "base/message.h"
#include "search/search.h"
#include "solver/guided_search.h"

namespace leapslide {
namespace {

// Once it has a heuristic it has no more tables generated, as they would cost more than they
// prune.
Outcome run_frontier(const SearchState& start, Search& search) {
  constexpr std::uint64_t kCheaperNodes = 3;
  const std::unique_ptr<SetWalker> walker = start.set_walker();
  if (!walker) {
    throw InputError(say("a frontier search needs blocks that can move back, on a smaller board"));
  }
  search.node_limit *= walker->has_heuristic() ? 0 : kCheaperNodes;
  return frontier_search(*walker, start, search);
}

Outcome run(Algorithm algorithm, const SearchState& start, Search& search) {
  if (algorithm == Algorithm::kBfs) return breadth_first(start, search);
  if (algorithm == Algorithm::kIdaStar) return ida_star(start, search);
  if (algorithm == Algorithm::kFrontier) return run_frontier(start, search);
  return branch_and_bound(start, search);
}

}  // namespace

bool buy_table(const std::string& name, Demand& demand, JobTables& tables) try {
  const Budget& budget = tables.budget();
  return !tables.is_stored(name) && !tables.in_memory(name) &&
         demand.claim(name, budget.memory() / kIdleShare, budget) && tables.load(name);
} catch (const LimitError&) {
  return false;  // the search may need less
}

Outcome run_from_both_ends(const Abstractions& puzzle, Search& search, bool may_give_up) {
  const std::unique_ptr<SearchState> start = puzzle.start({}, search.budget);
  const std::unique_ptr<SearchState> goal = start->from_goal();
  if (!goal) {
    throw InputError(say("a bidirectional search needs blocks whose goal shows every piece"));
  }
  return bidirectional(*start, *goal, search, may_give_up);
}

Outcome run_unguided(const Abstractions& puzzle, const SearchTerms& terms, Search& search,
                     Algorithm& used) try {
  if (terms.both_ends_first) {
    used = Algorithm::kBidirectional;
    return run_from_both_ends(puzzle, search, /*may_give_up=*/true);
  }
  if (!terms.own_bfs) return Outcome::kGaveUp;
  used = Algorithm::kBfs;
  return terms.own_bfs(search);
} catch (const LimitError&) {
  search.budget.check();
  return Outcome::kGaveUp;  // a heuristic may save enough memory
}

Outcome run_attempts(Algorithm& algorithm, bool may_change, Attempts& attempts, Search& search,
                     Demand& demand, JobTables& tables) {
  constexpr std::uint64_t kShortSearch = 1 << 16;
  GuidedSearch a_star(search, may_change);
  Outcome outcome = Outcome::kGaveUp;
  while (outcome == Outcome::kGaveUp && search.lower_bound < search.ceiling) {
    Planner::Attempt attempt = attempts.next();
    const auto buy = [&](const std::string& name) { return buy_table(name, demand, tables); };
    if (std::ranges::count_if(attempt.awaited, buy) != 0) attempt = attempts.again();
    if (attempt.start->heuristic() != kInfinite) search.prove(attempt.start->heuristic());
    search.budget.check();

    // If no solution could be held, a short search may still prove that there is none.
    const std::uint64_t least_bytes = std::uint64_t{search.lower_bound} * sizeof(Step);
    const bool too_long = least_bytes > search.budget.memory_left();
    if (too_long) attempt.node_limit = kShortSearch;
    const std::uint64_t before = search.expanded;
    search.awaits_tables = !attempt.awaited.empty();
    search.node_limit = attempt.node_limit == 0 ? 0 : before + attempt.node_limit;
    if (algorithm == Algorithm::kAStar) {
      const std::uint64_t node_limit = search.node_limit;
      outcome = a_star.run(*attempt.start);
      if (a_star.has_handed_over()) algorithm = Algorithm::kFrontier;
      search.node_limit = node_limit;
    }
    if (algorithm == Algorithm::kFrontier) {
      if (auto stronger = attempts.start_with_all_stored()) attempt.start = std::move(stronger);
    }
    if (algorithm != Algorithm::kAStar) outcome = run(algorithm, *attempt.start, search);
    if (outcome == Outcome::kGaveUp && too_long) {
      throw LimitError(say("a solution has at least {} moves and needs {}; raise --memory",
                           search.lower_bound, readable_size(least_bytes)));
    }
    for (const std::string& name : attempt.awaited) {
      const std::uint64_t share = (search.expanded - before) / attempt.awaited.size();
      if (outcome != Outcome::kGaveUp) demand.add(name, share);
    }
  }
  return outcome;
}

}  // namespace leapslide
