// Chooses among a family's candidate tables, for a search and for `pdbgen build`.
#pragma once

#include "puzzle/abstractions.h"

namespace leapslide {

class Planner {
 public:
  explicit Planner(Candidates candidates);

  struct Storage {
    enum class Kind : std::uint8_t { kPatterns, kExact, kSkeletons, kComponent };

    std::vector<std::string> tables;
    std::uint64_t cost = 0;  // of generating them; not known for a component
    Kind kind = Kind::kPatterns;
  };
  // The tables worth storing that can each be built within `memory`. A candidate whose index takes
  // more than `index_bytes` is passed over.
  Storage to_store(std::uint64_t memory, bool memory_named, std::uint64_t index_bytes);
  // Likewise, but it also walks the puzzle's component, in case that is the better table.
  Storage to_build(std::uint64_t memory, bool memory_named, Budget& budget);

  // Tables cost time to load or generate, so a search starts with cheap ones, and goes on to the
  // next only when it has spent what they cost. Whether or not they help, they at most double its
  // time.
  struct Attempt {
    std::unique_ptr<SearchState> start;
    std::uint64_t node_limit = 0;      // 0 for the last attempt
    std::vector<std::string> awaited;  // the tables of the next one
  };
  // Earlier attempts have left their tables in memory, where they cost nothing.
  Attempt attempt(bool first, TableSource& tables);
  // For a search that will not change its heuristic again: a start with the stored tables that the
  // last attempt left out, too. Null if there are none.
  std::unique_ptr<SearchState> start_with_all_stored(TableSource& tables) const;

 private:
  using Indices = std::vector<std::size_t>;
  struct Offer {
    std::size_t index;
    std::uint64_t cost, bytes;
  };

  const std::vector<TableSize>& sizes(std::size_t index, std::uint64_t index_bytes);
  bool supersedes(std::size_t one, std::size_t other) const;
  Indices without_superseded(const Indices& indices) const;

  // What a candidate would cost a search now, or nothing if it does not fit.
  std::optional<Offer> offer(std::size_t index, const TableSource& tables);
  Indices best_within(std::uint64_t allowance) const;
  std::uint64_t next_cost(std::uint64_t allowance, const TableSource& tables);

  Candidates candidates_;
  std::vector<std::vector<TableSize>> sizes_;  // by candidate; empty until it is measured
  std::vector<Offer> offers_;
};

}  // namespace leapslide
