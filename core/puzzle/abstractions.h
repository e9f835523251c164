// What the solver and the front ends ask of one puzzle, besides its public members.
#pragma once

#include <leapslide.h>

#include <span>

#include "puzzle/search_state.h"
#include "puzzle/table_source.h"

namespace leapslide {

struct BoundInfo {
  std::string_view name;
  bool admissible = true;  // the others exist only for `audit` to refute
};

// An exact table that holds a puzzle, and the puzzle's place in it.
struct ExactEntry {
  TableReader* table;
  std::unique_ptr<Ranker> ranker;
};

// One attempt at a search. Tables cost time to load or generate, so a family starts with cheap
// ones and offers stronger ones only once the search has spent about as much as they cost.
// The search states of all attempts must write the same keys.
struct SearchPlan {
  std::unique_ptr<SearchState> state;
  Algorithm algorithm = Algorithm::kAStar;  // what suits these bounds
  std::uint64_t node_limit = 0;             // nodes before the next attempt; 0 for the last
  std::vector<std::string>
      awaited;  // tables of the next attempt, which later searches would use from the first
};

class Abstractions {
 public:
  virtual ~Abstractions() = default;

  virtual std::optional<ExactEntry> find_exact(TableSource& tables) const = 0;
  // The smallest exact table that would hold this puzzle, or nothing if it cannot be ranked.
  virtual std::optional<std::string> exact_table() const = 0;
  // For one thread: writes the key, as the search states of `plan` load it, of a position in that
  // table.
  using KeyWriter = std::function<void(Rank, Word* key)>;
  virtual KeyWriter key_writer() const = 0;

  virtual std::span<const BoundInfo> bounds() const = 0;
  // Attempt number `attempt`, from 0, with just the bounds named; with none, the bound is 0.
  virtual SearchPlan plan(TableSource& tables, std::span<const std::string_view> bounds,
                          unsigned attempt) const = 0;

  // The best tables for puzzles like this one that can be generated within `memory`.
  virtual std::vector<std::string> tables_to_build(std::uint64_t memory) const = 0;
  // Better ones still, but so large that they are built only if the user names the memory.
  virtual std::vector<std::string> large_tables(std::uint64_t /*memory*/) const { return {}; }
  // The arguments after `pdbgen build` that generate them.
  virtual std::vector<std::string> build_arguments() const = 0;
};

}  // namespace leapslide
