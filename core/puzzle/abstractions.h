// What a family offers the solver for one puzzle: its tables, its bounds and a state to search
// from. Nothing here chooses among tables, or changes what a later call sees.
#pragma once

#include "puzzle/candidates.h"
#include "puzzle/guide.h"
#include "puzzle/search.h"

namespace leapslide {

struct BoundInfo {
  std::string_view name;
  bool admissible = true;  // the others exist only for `audit` to refute
};

// The names of the bounds whose greatest value is the heuristic.
using BoundNames = std::span<const std::string_view>;
inline bool has_bound(BoundNames bounds, std::string_view name) {
  return std::ranges::count(bounds, name) != 0;
}
inline constexpr std::string_view kPatternBound = "pattern";  // the one that reads tables

// An exact table that holds a puzzle, and the puzzle's place in it.
struct ExactEntry {
  TableReader* table;
  std::unique_ptr<Ranker> ranker;
};

struct SearchTerms {
  Algorithm algorithm = Algorithm::kAStar;  // what suits these bounds
  std::uint64_t unaided_nodes = 0;          // to expand before tables are even listed
  // Searches with no heuristic to try first: from both ends, or else one of the family's own.
  bool both_ends_first = false;
  std::function<Outcome(Search& search)> own_bfs;
  // The factor by which each move that is added to the lower bound multiplies the nodes. It tells
  // when a proof is out of reach; with 1, none ever is.
  double growth = 1;
};

class Abstractions {
 public:
  virtual ~Abstractions() = default;

  // In a table that is stored or in memory.
  virtual std::optional<ExactEntry> find_exact(TableSource& tables) const = 0;
  // The smallest exact table that would hold this puzzle, or nothing if it cannot be ranked.
  virtual std::optional<std::string> exact_table() const = 0;
  // The exact tables worth generating for many such puzzles, the best first.
  virtual std::vector<std::string> useful_exact_tables() const {
    const std::optional<std::string> own = exact_table();
    return own ? std::vector{*own} : std::vector<std::string>();
  }
  // For one thread: writes the key, as a search state loads it, of a position in `exact_table`.
  using KeyWriter = std::function<void(Rank, Word* key)>;
  virtual KeyWriter key_writer() const = 0;

  virtual std::span<const BoundInfo> bounds() const { return {}; }
  virtual SearchTerms terms(BoundNames /*bounds*/) const { return {}; }
  // With no pattern table. All the search states of a puzzle must write the same keys.
  virtual std::unique_ptr<SearchState> start(BoundNames bounds, const Budget& budget) const = 0;
  // `tables` may be null; it only adds stored ones that happen to apply. The result must not
  // outlive `bounds` or this puzzle.
  virtual Candidates candidates(BoundNames /*bounds*/, const TableSource* /*tables*/) const {
    return {};
  }
  // For the beam search. If it is null, the bounds that need no table are the guide.
  virtual std::unique_ptr<Guide> guide() const { return nullptr; }
  // The arguments after `pdbgen build` that stand for this puzzle.
  virtual std::vector<std::string> build_arguments() const = 0;
};

}  // namespace leapslide
