#include "tiles/candidates.h"

#include "tiles/bounds/additive.h"

namespace leapslide::tiles {
namespace {

Candidate candidate_of(std::vector<Pattern> patterns) {
  Candidate candidate;
  for (const Pattern& pattern : patterns) candidate.tables.push_back(pattern.name());
  candidate.exact = patterns[0].exact();
  candidate.measure = [patterns = std::move(patterns)](std::size_t index) {
    const Pattern& pattern = patterns[index];
    const Rank size = Ranking::size_limit(pattern.shape, pattern.tiles());
    return TableSize{size, size / kGeneratedPerNode,
                     pattern.exact() ? TableSize::Form::kDense : TableSize::Form::kGraded};
  };
  return candidate;
}

}  // namespace

Formula strongest_formula(BoundNames bounds) {
  auto formula = Formula::kNone;
  for (unsigned index = 0; index + 1 < kBounds.size(); ++index) {
    if (has_bound(bounds, kBounds[index].name)) formula = Formula(index + 1);
  }
  return formula;
}

std::unique_ptr<SearchState> start_without_tables(const Position& start, BoundNames bounds) {
  return make_search_state(start, strongest_formula(bounds));
}

Candidates candidates_for(const Position& start, BoundNames bounds) {
  const std::vector<PatternSet>& sets = pattern_sets(start.shape, start.blank_home());
  Candidates all{.tier = 1};
  for (const PatternSet& set : sets) {
    Candidate& candidate = all.list.emplace_back(candidate_of(set.patterns()));
    candidate.exact = false;
    candidate.large = set.large;
    if (set.partitions.size() == PatternSet::kManyPartitions) candidate.reluctance = 256;
    if (set.large) candidate.search = Candidate::Search::kIfStored;
  }
  // With no formula to begin with, the weakest tables are needed at once.
  const Candidate& weakest = all.list.front();
  for (std::size_t table = 0; table < weakest.tables.size(); ++table) {
    if (strongest_formula(bounds) != Formula::kNone) break;
    all.head_start += 1 + weakest.measure(table).cost_to_generate;
  }
  if (Ranking::allows(start.shape, start.shape.last())) {
    all.list.push_back(candidate_of({View::of_all(start.shape, start.blank_home()).pattern()}));
    all.list.back().search = Candidate::Search::kNever;
  }
  // Beside tables, the formulas would cost more than they prune.
  all.start = [&sets, start, bounds](Candidates::Chosen chosen, TableSource& tables) {
    return chosen.empty() ? start_without_tables(start, bounds)
                          : make_search_state(start, sets[chosen[0]], tables);
  };
  return all;
}

}  // namespace leapslide::tiles
