#include "frogs/candidates.h"

#include "frogs/search_state.h"
#include "planner/planner.h"

namespace leapslide::frogs {
namespace {

constexpr Rank kSmallest = Rank{1} << 10, kFirstSize = Rank{1} << 16, kLargest = Rank{1} << 28;
constexpr Rank kWindowSize = Rank{1} << 20;  // larger window tables hardly prune more

// The tables of up to so many ranks each.
struct Patterns {
  Patterns(const Row& goal, const Rules& rules, Rank size)
      : windows(window_table(goal, rules, std::min(size, kWindowSize))),
        ends(end_tables(goal, rules, size)) {}

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    if (windows) all.push_back(windows->text());
    if (ends) all.push_back((*ends)[0].text());
    if (ends && (*ends)[1].text() != all.back()) all.push_back((*ends)[1].text());
    return all;
  }

  std::optional<TableName> windows;
  std::optional<std::array<TableName, 2>> ends;
};

Bounds formulas_in(BoundNames bounds) {
  return {has_bound(bounds, "misplaced"), has_bound(bounds, "crossings"),
          has_bound(bounds, "runs")};
}

}  // namespace

// Where the crossings bound is exact, IDA* is one depth-first search, and with backward moves it
// takes few passes. Under the other rules a row may be dead, which A* proves in one.
SearchTerms Course::terms(BoundNames bounds) const {
  if (!has_bound(bounds, "crossings")) return {Algorithm::kAStar};
  const std::uint64_t length = Tally::of(PackedRow(start), Goal(goal)).fewest_moves(rules);
  return {rules.backward || !rules.jump_any ? Algorithm::kIdaStar : Algorithm::kAStar,
          2 * length + kFirstSize / kGeneratedPerNode};
}

std::unique_ptr<SearchState> Course::search_state(BoundNames bounds, const Budget& budget) const {
  return std::make_unique<RowState>(start, goal, rules, formulas_in(bounds), budget);
}

Candidates Course::pattern_candidates(BoundNames bounds) const {
  // Two tables with two bytes a rank, and as much again for their generation or for the search.
  constexpr unsigned kShare = 8;
  Candidates all{
      .head_start = kFirstSize / kGeneratedPerNode + 4, .tier = 8, .search_share = kShare};
  std::vector<Patterns> levels;
  for (Rank size = kSmallest; size <= kLargest; size *= 2) {
    const Patterns level(goal, rules, size);
    std::vector<std::string> names = level.names();
    if (names.empty() || (!levels.empty() && names == all.list.back().tables)) continue;
    const TableSize each{size, size / kGeneratedPerNode / names.size()};
    all.list.push_back({.tables = std::move(names),
                        .measure = [each](auto) { return each; },
                        .store_share = kShare});
    levels.push_back(level);
  }
  all.start = [*this, bounds, levels](Candidates::Chosen chosen, TableSource& tables) {
    Bounds used = formulas_in(bounds);
    for (const std::size_t index : chosen) {
      if (const auto& name = levels[index].windows)
        used.windows.emplace(*name, counts_of(goal), tables);
      if (const auto& names = levels[index].ends) used.ends.emplace(*names, tables);
    }
    return std::make_unique<RowState>(start, goal, rules, std::move(used), tables.budget());
  };
  return all;
}

std::vector<std::string> pattern_tables(const Row& goal, const Rules& rules, std::uint64_t memory) {
  return Planner(Course{goal, goal, rules}.pattern_candidates({}))
      .to_store(memory, true, memory)
      .tables;
}

}  // namespace leapslide::frogs
