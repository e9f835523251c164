// What the solver and the front ends ask of one puzzle, besides its public members.
#pragma once

#include <leapslide.h>

#include <span>

#include "puzzle/cursor.h"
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
// The cursors of all attempts must write the same keys.
struct SearchPlan {
  std::unique_ptr<Cursor> cursor;
  Algorithm algorithm = Algorithm::kAStar;  // what suits these bounds
  std::uint64_t patience = 0;               // nodes before the next attempt; 0 for the last
  std::vector<std::string>
      awaited;  // tables of the next attempt, which later searches would use from the first
};

inline constexpr std::string_view kPathLetters = "UDLR";  // those of a Step

// How a front end puts a family's moves into words.
enum class Motion : std::uint8_t {
  kHop,      // from one cell to another, with no path
  kSlide,    // a named piece along a path, counted in one of the metrics
  kIntoGap,  // the same, but by one step into the only gap, so that the path goes without saying
};

// Every Puzzle is a Problem.
class Problem : public Puzzle {
 public:
  virtual Motion motion() const = 0;
  // The position in a code that others use, such as "hex", or nothing if it has no such code.
  virtual std::optional<std::string> code(std::string_view /*name*/) const { return std::nullopt; }
  // The same text for all positions that differ only by which of some like pieces is where.
  virtual std::string nameless_notation() const { return notation(); }

  // A legal move in the user's words, without making it.
  virtual Step step_of(Move move) const {
    if (std::optional<Step> step = clone()->play(move)) return *std::move(step);
    throw std::logic_error("a legal move was refused");
  }
  // The same puzzle with its moves counted in another metric, if it has a choice of them.
  virtual std::unique_ptr<Puzzle> in_metric(Metric /*metric*/) const { return clone(); }

  // True if an invariant such as parity shows that there is no solution.
  virtual bool proved_unsolvable() const { return false; }

  virtual std::optional<ExactEntry> find_exact(TableSource& tables) const = 0;
  // The smallest exact table that would hold this puzzle, or nothing if it cannot be ranked.
  virtual std::optional<std::string> exact_table() const = 0;
  // For one thread: writes the key, as the cursors of `plan` load it, of a position in that table.
  using KeyWriter = std::function<void(Rank, Word* key)>;
  virtual KeyWriter key_writer() const = 0;
  // A position of that table, or its goal, as this puzzle would write it: one table may serve
  // puzzles that differ by a reflection or by the names of their pieces.
  virtual std::string restate(std::string position) const { return position; }
  // The position `moves` random moves from the goal; with kInfinite, as well shuffled as can still
  // be solved quickly. Null if the family draws positions from exact tables only.
  virtual std::unique_ptr<Puzzle> scramble(Distance /*moves*/, Word /*seed*/) const {
    return nullptr;
  }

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

inline const Problem& problem_of(const Puzzle& puzzle) {
  return static_cast<const Problem&>(puzzle);
}

inline Motion motion_of(const Puzzle& puzzle) { return problem_of(puzzle).motion(); }

}  // namespace leapslide
