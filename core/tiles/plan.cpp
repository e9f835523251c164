#include "tiles/plan.h"

#include "puzzle/room.h"
#include "puzzle/space.h"
#include "tiles/bounds/additive.h"
#include "tiles/bounds/lines.h"

namespace leapslide::tiles {
namespace {

// A node of a search costs about as much as loading a thousand ranks. Stored
// tables are loaded sooner than that, since the rest of a batch will profit too.
constexpr Rank kLoadedPerNode = 4000;

// A value and two bits of the BFS for each rank, and a little to spare.
std::uint64_t bytes_to_generate(const Pattern& pattern) {
  return Ranking::size_limit(pattern.shape, pattern.tiles()) / 3 * 4;
}

// The formulas come first in kBounds, in their own order.
Formula strongest_formula(std::span<const std::string_view> bounds) {
  auto formula = Formula::kNone;
  for (unsigned index = 0; index + 1 < kBounds.size(); ++index) {
    if (std::ranges::count(bounds, kBounds[index].name) > 0) formula = Formula(index + 1);
  }
  return formula;
}

std::vector<std::string> names_in(const PatternSet& set) {
  std::vector<std::string> names;
  for (const Pattern& pattern : set.patterns()) names.push_back(pattern.name());
  return names;
}

// One step of the way up to the strongest tables.
struct Rung {
  const PatternSet* set = nullptr;  // null: no tables
  std::uint64_t nodes = 0;          // a search this long costs as much as getting its tables
  std::uint64_t bytes = 0;          // that getting them takes
  bool in_memory = true;
};

// The sets that can be had, without those that cost more than a stronger one would.
std::vector<Rung> rungs_for(const Position& start, TableSource& tables, bool formula_first) {
  std::vector<Rung> rungs;
  for (const PatternSet& set : pattern_sets(start.shape, start.blank_home())) {
    Rung rung{&set, 1};
    std::uint64_t generation = 0;  // the tables are generated one at a time
    for (const Pattern& pattern : set.patterns()) {
      const std::string name = pattern.name();
      const Rank size = Ranking::size_limit(pattern.shape, pattern.tiles());
      const bool at_hand = tables.has(name);
      rung.nodes += size / (at_hand ? kLoadedPerNode : kGeneratedPerNode);
      rung.bytes += size / 8;
      rung.in_memory = rung.in_memory && at_hand && tables.in_memory(name);
      if (!at_hand) generation = std::max(generation, bytes_to_generate(pattern));
    }
    rung.bytes += generation;
    if ((generation != 0 && set.large) || rung.bytes > tables.memory_left()) continue;
    std::erase_if(rungs, [&](const Rung& weaker) { return weaker.nodes >= rung.nodes; });
    rungs.push_back(rung);
  }
  if (formula_first || rungs.empty()) rungs.insert(rungs.begin(), Rung());
  return rungs;
}

std::vector<std::string> best_set(Shape shape, Cell blank_home, std::uint64_t memory, bool large) {
  std::vector<std::string> names;
  for (const PatternSet& set : pattern_sets(shape, blank_home)) {
    const auto fits = [&](const Pattern& pattern) {
      return can_build_dense(Ranking::size_limit(pattern.shape, pattern.tiles()), memory);
    };
    if (set.large != large || !std::ranges::all_of(set.patterns(), fits)) continue;
    names = names_in(set);
  }
  return names;
}

}  // namespace

// Each attempt lasts until the next rung is paid for, and uses the best tables already in memory.
// Beside tables, the formulas would cost more than they prune.
SearchPlan plan_search(const Position& start, TableSource& tables,
                       std::span<const std::string_view> bounds, unsigned attempt) {
  const Formula formula = strongest_formula(bounds);
  if (std::ranges::count(bounds, kBounds.back().name) == 0) {
    return {make_search_state(start, formula), Algorithm::kIdaStar};
  }
  const std::vector<Rung> rungs = rungs_for(start, tables, formula != Formula::kNone);
  const std::size_t due = std::min<std::size_t>(attempt, rungs.size() - 1);
  std::size_t chosen = rungs.size() - 1;
  while (chosen > due && !rungs[chosen].in_memory) --chosen;

  const PatternSet* set = rungs[chosen].set;
  SearchPlan plan{
      set != nullptr ? make_search_state(start, *set, tables) : make_search_state(start, formula),
      Algorithm::kIdaStar};
  if (chosen + 1 < rungs.size() && rungs[chosen + 1].bytes <= tables.memory_left()) {
    plan.node_limit = rungs[due + 1].nodes;
    plan.awaited = names_in(*rungs[chosen + 1].set);
  }
  return plan;
}

std::vector<std::string> usual_tables(Shape shape, Cell blank_home, std::uint64_t memory) {
  const Pattern all = View::of_all(shape, blank_home).pattern();
  if (Ranking::allows(shape, all.tiles()) && bytes_to_generate(all) <= memory) return {all.name()};
  return best_set(shape, blank_home, memory, /*large=*/false);
}

std::vector<std::string> large_tables(Shape shape, Cell blank_home, std::uint64_t memory) {
  return best_set(shape, blank_home, memory, /*large=*/true);
}

}  // namespace leapslide::tiles
