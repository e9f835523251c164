#include "solver/job.h"

#include "base/message.h"
#include "base/pacer.h"

namespace leapslide {
namespace {

// Plays the path by the rules themselves, so that no fault in a table or a search goes unseen.
std::vector<Step> replay(const Puzzle& puzzle, const std::vector<Move>& path, bool keep_steps,
                         const Budget& budget) {
  Pacer pacer(budget);
  const unsigned work = puzzle.rules().max_jump;  // the cells that judging a move may read
  const std::unique_ptr<Puzzle> board = puzzle.clone();
  std::vector<Step> steps;
  steps.reserve(keep_steps ? path.size() : 0);
  for (const Move move : path) {
    pacer.spend(1 + std::uint64_t{work});
    std::optional<Step> step = board->play(move);
    if (!step) throw std::logic_error("a solution has an illegal move");
    if (keep_steps) steps.push_back(std::move(*step));
  }
  if (!board->at_goal()) throw std::logic_error("a solution does not reach the goal");
  return steps;
}

Effect effect_of(Distance before, const Result& after) {
  if (after.status == Status::kUnsolvable) return Effect::kFatal;
  if (after.status == Status::kLimit) return Effect::kUnknown;
  if (after.length == before) return Effect::kLevel;
  return after.length < before ? Effect::kCloser : Effect::kFurther;
}

void add_effort(Result& total, const Result& part) {
  if (part.source == Source::kSearch) total.source = Source::kSearch;
  if (part.limit) total.limit = part.limit;
  total.expanded += part.expanded;
  total.stored = std::max(total.stored, part.stored);
  total.memory = std::max(total.memory, part.memory);
}

}  // namespace

std::vector<std::string_view> usable_bounds(const Puzzle& puzzle,
                                            const std::vector<std::string>& chosen) {
  std::vector<std::string_view> all;
  std::string listed;
  for (const BoundInfo& bound : abstractions_of(puzzle).bounds()) {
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
                           puzzle.kind(), listed + "none"));
    }
    usable.emplace_back(name);
  }
  return usable;
}

Result Job::answer(const Puzzle& puzzle, bool with_steps) {
  return find(puzzle, with_steps).result;
}

Hint Job::hint(const Puzzle& puzzle) {
  const std::vector<Move> moves = puzzle.legal_moves();
  // The moves are listed first, and the searches get the memory and the time that are left.
  const Reservation listed(budget_,
                           std::min(moves.size() * sizeof(Hint::Choice), budget_.memory_or(0)));
  Hint hint;
  hint.choices.reserve(moves.size());
  try {
    for (Pacer pacer(budget_); const Move move : moves) {
      pacer.spend(8);
      hint.choices.push_back({game_of(puzzle).step_of(move), Effect::kUnknown, 0});
    }
  } catch (const LimitError& error) {
    hint.result.limit = error.message;
    return hint;
  }
  const Finding before = find(puzzle, /*with_steps=*/false);
  hint.result = before.result;
  // Nothing solvable follows an unsolvable position, and after a limit no move can be judged.
  if (before.result.status == Status::kUnsolvable) {
    for (Hint::Choice& choice : hint.choices) choice = {choice.step, Effect::kFatal, kInfinite};
  }
  if (before.result.status != Status::kSolved) return hint;
  try {
    for (auto& [step, effect, distance] : hint.choices) {
      budget_.check();
      const Result after = after_move(puzzle, before, step.move);
      effect = effect_of(before.result.length, after);
      distance = after.status == Status::kUnsolvable ? kInfinite : after.length;
      add_effort(hint.result, after);
    }
  } catch (const LimitError& error) {
    hint.result.limit = error.message;
  }
  return hint;
}

Result Job::after_move(const Puzzle& puzzle, const Finding& before, Move move) {
  const Distance length = before.result.length;
  if (before.path && !before.path->empty() && move == before.path->front()) {
    return {Status::kSolved, before.result.source, length - 1};
  }
  const std::unique_ptr<Puzzle> next = puzzle.clone();
  next->play(move);
  // Taking the move back is one way on, so a search need look only for shorter ones.
  const bool can_undo = before.path && next->clone()->play({move.to, move.from});
  return find(*next, /*with_steps=*/false, can_undo ? length + 1 : kInfinite).result;
}

Job::Finding Job::find(const Puzzle& puzzle, bool with_steps, Distance ceiling) {
  if (game_of(puzzle).proved_unsolvable()) return {{Status::kUnsolvable, Source::kProof}};
  std::optional<Finding> found =
      free_choice_ ? look_up(puzzle, with_steps) : search(puzzle, with_steps, ceiling);
  if (!found) found = find_without_table(puzzle, with_steps, ceiling);
  Result& result = found->result;
  try {
    if (found->path) result.steps = replay(puzzle, *found->path, with_steps, budget_);
  } catch (const LimitError& error) {
    result.status = Status::kLimit;
    result.limit = error.message;
  }
  return *std::move(found);
}

std::optional<Job::Finding> Job::look_up(const Puzzle& puzzle, bool with_path) try {
  const std::optional<ExactEntry> entry = abstractions_of(puzzle).find_exact(tables_);
  if (!entry) return std::nullopt;
  const Distance distance = entry->table->at(entry->ranker->rank());
  Finding found{{Status::kUnsolvable, Source::kTable}};
  if (distance != kInfinite) {
    found.result = {Status::kSolved, Source::kTable, distance};
    if (with_path) found.path = descend(*entry->ranker, *entry->table, distance);
  }
  if (tables_.is_generated(*entry->table)) {
    found.result.memory = budget_.peak_memory();
    found.result.advice = abstractions_of(puzzle).build_arguments();
  }
  return found;
} catch (const LimitError&) {
  return std::nullopt;  // a search may need less than the table or its index
}

Job::Finding Job::find_without_table(const Puzzle& puzzle, bool with_steps, Distance ceiling) {
  const std::vector<std::string> exact = abstractions_of(puzzle).useful_exact_tables();
  if (std::ranges::any_of(exact, [&](auto& name) { return buy_table(name, demand_, tables_); })) {
    if (std::optional<Finding> found = look_up(puzzle, with_steps)) return *std::move(found);
  }
  const std::uint64_t generated_before = tables_.generation_cost();
  Finding found = search(puzzle, with_steps, ceiling);
  const std::uint64_t generated = tables_.generation_cost() - generated_before;
  // Any one of them would have spared it all.
  for (const std::string& name : exact) demand_.add(name, found.result.expanded + generated);
  if (storing_would_pay(puzzle, exact, found.result, generated)) {
    found.result.advice = abstractions_of(puzzle).build_arguments();
  }
  return found;
}

// A build pays if it takes seconds, or what a hundred such answers do. Pattern tables pay only
// where the search was held up for want of them. Measuring keeps to a small part of its effort.
bool Job::storing_would_pay(const Puzzle& puzzle, std::span<const std::string> exact_tables,
                            const Result& result, std::uint64_t generation_cost) try {
  constexpr std::uint64_t kSeconds = 20'000'000, kNoticeable = 200'000;
  const std::uint64_t effort = result.expanded + generation_cost;
  // A short search with no heuristic takes less time than pricing a table would.
  if (!result.limit && effort < kNoticeable && result.algorithm != Algorithm::kAStar &&
      result.algorithm != Algorithm::kIdaStar) {
    return false;
  }
  const std::uint64_t index_bytes =
      std::min(std::bit_floor(4 * effort + (1 << 17)), pricing_bytes(budget_));
  if (!exact_tables.empty() && !tables_.is_stored(exact_tables[0])) {
    const std::optional<TableSize> size = demand_.size_of(exact_tables[0], index_bytes);
    if (size && size->cost_to_generate <= kSeconds && size->can_build(default_memory()))
      return true;
  }
  if (generation_cost < kNoticeable && !result.limit) return false;
  const Planner::Storage storage = Planner(abstractions_of(puzzle).candidates({}, nullptr))
                                       .to_store(default_memory(), false, index_bytes);
  return storage.cost >= kNoticeable && storage.cost <= std::max(kSeconds, 100 * effort) &&
         !std::ranges::all_of(storage.tables, [&](auto& name) { return tables_.is_stored(name); });
} catch (const LimitError&) {
  return false;
}

Job::Finding Job::search(const Puzzle& puzzle, bool with_steps, Distance ceiling) {
  std::vector<std::string_view> bounds = usable_bounds(puzzle, options_.bounds);
  if (options_.algorithm == Algorithm::kBfs) bounds.clear();
  Search search{.budget = budget_, .ceiling = ceiling};
  Finding found;
  Result& result = found.result;
  try {
    const Abstractions& family = abstractions_of(puzzle);
    Attempts attempts(family, bounds, tables_);
    result.algorithm = options_.algorithm;
    Outcome outcome = Outcome::kGaveUp;
    if (free_choice_) outcome = run_unguided(family, attempts.terms(), search, result.algorithm);
    if (options_.algorithm == Algorithm::kBidirectional) {
      outcome = run_from_both_ends(family, search);
    } else if (outcome == Outcome::kGaveUp) {
      if (options_.algorithm == Algorithm::kAuto) result.algorithm = attempts.terms().algorithm;
      outcome = run_attempts(result.algorithm, options_.algorithm == Algorithm::kAuto, attempts,
                             search, demand_, tables_);
    }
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
  return found;
}

}  // namespace leapslide
