#include "frogs/plan.h"

#include <utility>

#include "base/message.h"
#include "frogs/search_state.h"

namespace leapslide::frogs {
namespace {

// Each attempt may generate tables of kGrowth times the ranks of the one before.
constexpr Rank kFirstSize = Rank{1} << 16, kGrowth = 16, kLastSize = Rank{1} << 28;
constexpr Rank kUnpackedPerNode = 256;       // ranks, in the time of a node
constexpr Rank kWindowSize = Rank{1} << 20;  // larger window tables hardly prune more

// Two tables with two bytes a rank, and as much again for their generation or for the search.
Rank ranks_within(std::uint64_t memory) { return memory / 8; }

struct Choice {
  std::optional<TableName> windows;
  std::optional<std::array<TableName, 2>> ends;

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    if (windows) all.push_back(windows->text());
    if (ends) all.push_back((*ends)[0].text());
    if (ends && (*ends)[1].text() != all.back()) all.push_back((*ends)[1].text());
    return all;
  }
};

Choice choose_tables(const Row& goal, const Rules& rules, Rank size) {
  return {window_table(goal, rules, std::min(size, kWindowSize)), end_tables(goal, rules, size)};
}

// The size of the largest tables that take no longer to get than generating `size` ranks would.
Rank affordable(const Row& goal, const Rules& rules, TableSource& tables, Rank size) {
  const Rank room = ranks_within(tables.memory_left());
  for (Rank stored = size * (kUnpackedPerNode / kGeneratedPerNode); stored > size; stored /= 2) {
    const std::vector<std::string> names = choose_tables(goal, rules, stored).names();
    const auto is_stored = [&](const std::string& name) { return tables.has(name); };
    if (stored / 2 <= room && !names.empty() && std::ranges::all_of(names, is_stored))
      return stored;
  }
  return std::min(size, room);
}

}  // namespace

SearchPlan plan_search(const Row& start, const Row& goal, const Rules& rules, TableSource& tables,
                       std::span<const std::string_view> bounds, unsigned attempt) {
  const auto wants = [&](std::string_view name) { return std::ranges::count(bounds, name) > 0; };
  Bounds chosen{wants("misplaced"), wants("crossings"), wants("runs")};
  const std::uint64_t length = Tally::of(PackedRow(start), Goal(goal)).fewest_moves(rules);

  SearchPlan plan;
  if (wants("pattern")) {
    // The first attempt does without tables, unless they are its only strong bound.
    Rank size = 0, next = kFirstSize;
    for (unsigned stage = chosen.crossings ? 1 : 0; stage <= attempt; ++stage) {
      size = std::exchange(next, std::min(next * kGrowth, kLastSize));
    }
    if (size > 0) size = affordable(goal, rules, tables, size);
    const Choice now = choose_tables(goal, rules, size);
    const Rank most = std::min(kLastSize, ranks_within(tables.memory_left()));
    if (size < most && now.names() != choose_tables(goal, rules, most).names()) {
      plan.node_limit = 2 * length + std::max(next, size) / kGeneratedPerNode;
    }
    if (now.windows) chosen.windows.emplace(*now.windows, counts_of(goal), tables);
    if (now.ends) chosen.ends.emplace(*now.ends, tables);
  }

  // If no solution could be held, a short search may still prove that there is none.
  if (length > tables.memory_left() / sizeof(Step)) {
    if (attempt > 0) {
      throw LimitError(say("a solution has at least {} moves and needs {}; raise --memory", length,
                           readable_size(length * sizeof(Step))));
    }
    plan.node_limit = kFirstSize;
  }

  // Where the crossings bound is exact, IDA* is one depth-first search, and with backward moves it
  // takes few passes. Under the other rules a row may be dead, which A* proves in one.
  const bool depth_first = chosen.crossings && (rules.backward || !rules.jump_any);
  plan.algorithm = depth_first ? Algorithm::kIdaStar : Algorithm::kAStar;
  plan.state = std::make_unique<RowState>(start, goal, rules, std::move(chosen), tables.budget());
  return plan;
}

std::vector<std::string> pattern_tables(const Row& goal, const Rules& rules, std::uint64_t memory) {
  // A power of two, as `affordable` looks for.
  const Rank size = std::bit_floor(std::min(kLastSize, ranks_within(memory)));
  return choose_tables(goal, rules, size).names();
}

}  // namespace leapslide::frogs
