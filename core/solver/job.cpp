#include "solver/job.h"

#include "base/message.h"
#include "solver/anytime.h"
#include "solver/replay.h"

namespace leapslide {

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

void check_options(const SolveOptions& options) {
  if (options.weight == 1) return;
  if (!(options.weight > 1 && options.weight <= SolveOptions::kHeaviest))
    throw InputError(
        say("a weight is a number from 1 to {}", std::lround(SolveOptions::kHeaviest)));
  const Algorithm algorithm = options.algorithm;
  if (options.any || (algorithm != Algorithm::kAuto && algorithm != Algorithm::kAStar &&
                      algorithm != Algorithm::kIdaStar)) {
    throw InputError(say("--weight is for astar and idastar, and does not go with --any"));
  }
}

Result Job::answer(const Puzzle& puzzle, bool with_steps) {
  return find(puzzle, {with_steps, options_.proof_only, options_.known}).result;
}

Job::Finding Job::find(const Puzzle& puzzle, const Task& task) {
  if (game_of(puzzle).proved_unsolvable()) return {{Status::kUnsolvable, Source::kProof}};
  std::optional<Finding> found =
      free_choice_ ? look_up(puzzle, task.with_steps) : search(puzzle, task);
  if (!found) found = find_without_table(puzzle, task);
  Result& result = found->result;
  try {
    if (found->path) result.steps = replay(puzzle, *found->path, task.with_steps, budget_);
  } catch (const LimitError& error) {
    result.status = Status::kLimit;
    result.limit = error.message;
    result.length = result.lower_bound;
    result.upper_bound = kInfinite;
    found->path.reset();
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
    found.result.lower_bound = found.result.upper_bound = distance;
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

Job::Finding Job::find_without_table(const Puzzle& puzzle, const Task& task) {
  Demand& demand = engine_.demand;
  const std::vector<std::string> exact = abstractions_of(puzzle).useful_exact_tables();
  if (std::ranges::any_of(exact, [&](auto& name) { return buy_table(name, demand, tables_); })) {
    if (std::optional<Finding> found = look_up(puzzle, task.with_steps)) return *std::move(found);
  }
  const std::uint64_t generated_before = tables_.generation_cost();
  Finding found = search(puzzle, task);
  const std::uint64_t generated = tables_.generation_cost() - generated_before;
  // Any one of them would have spared it all.
  for (const std::string& name : exact) demand.add(name, found.result.expanded + generated);
  if (found.result.status != Status::kFound &&
      storing_would_pay(puzzle, exact, found.result, generated)) {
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
    const std::optional<TableSize> size = engine_.demand.size_of(exact_tables[0], index_bytes);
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

Outcome Job::prove(const Puzzle& puzzle, Search& search, Algorithm& used) {
  std::vector<std::string_view> bounds = usable_bounds(puzzle, options_.bounds);
  if (options_.algorithm == Algorithm::kBfs) bounds.clear();
  const Abstractions& family = abstractions_of(puzzle);
  used = options_.algorithm;
  if (used == Algorithm::kBidirectional) return run_from_both_ends(family, search);

  Attempts attempts(family, bounds, tables_);
  const bool may_choose = used == Algorithm::kAuto && search.weight.is_one();
  if (may_choose && free_choice_) {
    const Outcome outcome = run_unguided(family, attempts.terms(), search, used);
    if (outcome != Outcome::kGaveUp || search.lower_bound >= search.ceiling) return outcome;
  }
  if (options_.algorithm == Algorithm::kAuto) used = attempts.terms().algorithm;
  return run_attempts(used, may_choose, attempts, search, engine_.demand, tables_);
}

Job::Finding Job::search(const Puzzle& puzzle, const Task& task) {
  Search search{.budget = budget_, .ceiling = task.ceiling, .weight = Weight(options_.weight)};
  // A search that the user has chosen must count the same nodes whatever the beam finds.
  const bool leads_proof = options_.any || (free_choice_ && search.weight.is_one());
  std::optional<Anytime> anytime;
  if (!task.proof_only && !puzzle.at_goal())
    anytime.emplace(puzzle, options_, leads_proof, task.known, search);

  Finding found;
  auto& [result, path] = found;
  Outcome outcome = Outcome::kGaveUp;
  try {
    outcome = prove(puzzle, search, result.algorithm);
  } catch (const LimitError& error) {
    result.limit = error.message;
  } catch (const std::bad_alloc&) {
    result.limit = say("the system ran out of memory");
  }
  if (outcome == Outcome::kFound) search.prove(search.weight.unweighted(search.path.size()));
  // Branch and bound may hold a solution even at a limit.
  if (outcome == Outcome::kFound || !search.path.empty()) path = std::move(search.path);
  if (anytime) {
    path = anytime->finish(std::move(path), result.limit.has_value());
    result.beam_nodes = anytime->expanded();
  }

  result.upper_bound = path ? path->size() : task.ceiling;
  result.lower_bound = std::min(search.lower_bound, result.upper_bound);
  if (outcome == Outcome::kExhausted) {
    result.status = Status::kUnsolvable;
  } else if (result.lower_bound == result.upper_bound) {
    result.status = Status::kSolved;
  } else if (outcome == Outcome::kFound || (path && options_.any && !budget_.is_cancelled())) {
    result.status = Status::kFound;
  }
  if (result.status != Status::kLimit) result.limit.reset();
  try {
    const Reservation steps(budget_, path && task.with_steps ? path->size() * kStepBytes : 0);
  } catch (const LimitError& error) {
    found = {
        {.algorithm = result.algorithm, .limit = error.message, .lower_bound = result.lower_bound}};
  }
  const bool has_length = result.status == Status::kSolved || result.status == Status::kFound;
  result.length = has_length ? result.upper_bound : result.limit ? result.lower_bound : 0;
  result.expanded = search.expanded;
  result.stored = search.stored;
  result.memory = budget_.peak_memory();
  return found;
}

}  // namespace leapslide
