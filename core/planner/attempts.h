// The attempts of one search, each with a stronger heuristic than the last.
#pragma once

#include <utility>

#include "planner/planner.h"

namespace leapslide {

// Its arguments must outlive it.
class Attempts {
 public:
  Attempts(const Abstractions& puzzle, BoundNames bounds, TableSource& tables)
      : puzzle_(puzzle), bounds_(bounds), tables_(tables), terms_(puzzle.terms(bounds)) {}

  const SearchTerms& terms() const { return terms_; }

  Planner::Attempt next() {
    if (!has_bound(bounds_, kPatternBound)) return {puzzle_.start(bounds_, tables_.budget())};
    if (const std::uint64_t nodes = std::exchange(terms_.unaided_nodes, 0); nodes != 0) {
      return {puzzle_.start(bounds_, tables_.budget()), nodes};
    }
    const bool first = !planner_;
    if (first) planner_.emplace(puzzle_.candidates(bounds_, &tables_));
    return planner_->attempt(first, tables_);
  }

  // In place of the last one, now that more tables are in memory.
  Planner::Attempt again() { return planner_.value().attempt(/*first=*/true, tables_); }

  // As Planner's.
  std::unique_ptr<SearchState> start_with_all_stored() const {
    return planner_ ? planner_->start_with_all_stored(tables_) : nullptr;
  }

 private:
  const Abstractions& puzzle_;
  BoundNames bounds_;
  TableSource& tables_;
  SearchTerms terms_;
  std::optional<Planner> planner_;
};

}  // namespace leapslide
