#include "solver/searching.h"

#include <utility>

#include "base/message.h"
#include "search/a_star.h"

namespace leapslide {
namespace {

// A search that has come this far is worth the frontier search's setting up.
constexpr std::uint64_t kLongSearch = 1 << 16;

// A* with the attempts' heuristics, one after another.
class GuidedSearch {
 public:
  GuidedSearch(Search& search, bool may_hand_over)
      : search_(search), may_hand_over_(may_hand_over) {}

  // Runs to the search's node limit or, if it is given up for the frontier search, less far.
  Outcome run(const SearchState& start) try {
    bound_at_doubling_ = 0;  // a new heuristic raises the bound at a stroke
    a_star_ ? a_star_->change_bounds(start) : void(a_star_.emplace(start, search_));
    return run_patiently(start);
  } catch (const LimitError&) {
    a_star_.reset();
    search_.budget.check();
    if (!may_hand_over_ || !start.set_walker()) throw;
    return Outcome::kGaveUp;  // it is the memory, of which the frontier search needs less
  }
  bool has_handed_over() const { return !a_star_; }

 private:
  // A stronger table adds a few moves to the heuristic. That is worth little where the second half
  // of the attempt has raised the lower bound by many, so there it is put off for longer.
  Outcome run_patiently(const SearchState& start) {
    constexpr Distance kMovesPerTable = 2, kLongestDelay = 8;
    const std::uint64_t node_limit = search_.node_limit;
    if (node_limit == 0) return run_to(kCountless, start);
    if (const Outcome outcome = run_to(std::max(node_limit / 2, search_.expanded) + 1, start);
        outcome != Outcome::kGaveUp) {
      return outcome;
    }
    const Distance halfway = search_.lower_bound;
    if (const Outcome outcome = run_to(node_limit, start); outcome != Outcome::kGaveUp)
      return outcome;
    const Distance rise = search_.lower_bound - halfway;
    return run_to(node_limit * std::clamp<Distance>(rise / kMovesPerTable, 1, kLongestDelay),
                  start);
  }

  // Where doubling the nodes raises the lower bound by many moves, bounds prune little, and what
  // counts is the cost of a node. The frontier search's cost less.
  Outcome run_to(std::uint64_t node_limit, const SearchState& start) {
    constexpr Distance kSlowGrowth = 3;
    while (a_star_ && search_.expanded <= node_limit && search_.lower_bound < search_.ceiling) {
      search_.node_limit = std::min(node_limit, next_doubling_);
      if (const Outcome outcome = a_star_->run(); outcome != Outcome::kGaveUp) return outcome;
      if (search_.expanded <= next_doubling_) continue;
      const Distance before = std::exchange(bound_at_doubling_, search_.lower_bound);
      const bool slow = before != 0 && search_.lower_bound >= before + kSlowGrowth;
      next_doubling_ = 2 * search_.expanded;
      if (slow && may_hand_over_ && start.suits_frontier() && start.set_walker()) a_star_.reset();
    }
    return Outcome::kGaveUp;
  }

  Search& search_;
  bool may_hand_over_;
  std::optional<AStar> a_star_;
  std::uint64_t next_doubling_ = kLongSearch / 2;
  Distance bound_at_doubling_ = 0;
};

// It takes no tables beyond the first that give it a heuristic, as their lookups would cost more
// than they prune.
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
    search.node_limit = attempt.node_limit == 0 ? 0 : before + attempt.node_limit;
    if (algorithm == Algorithm::kAStar) {
      const std::uint64_t node_limit = search.node_limit;
      outcome = a_star.run(*attempt.start);
      if (a_star.has_handed_over()) algorithm = Algorithm::kFrontier;
      search.node_limit = node_limit;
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
