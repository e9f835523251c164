// How far a row is from its goal, as counts. Updating them costs a step for each cell a move
// passes.
#pragma once

#include "frogs/packed_row.h"
#include "puzzle/table.h"

namespace leapslide::frogs {

// The goal, prepared for look-ups. A place in a row is given by how many stones of each kind lie
// before it.
class Goal {
 public:
  explicit Goal(const Row& row);

  const Row& row() const { return row_; }
  Counts counts() const { return before_.back(); }
  Counts before(Cell cell) const { return before_[cell]; }
  // The place of the stone of this kind that has `index` others of its kind before it.
  Counts place_of(Stone stone, unsigned index) const {
    return before_[cells_[static_cast<unsigned>(stone)][index]];
  }

 private:
  Row row_;
  std::vector<Counts> before_;
  std::array<std::vector<Cell>, 3> cells_;
};

// A sum of differences from the goal, each positive if forward moves reduce it.
struct Debt {
  std::int64_t net = 0, total = 0;  // the sum, and the sum of absolute values

  void add(std::int64_t difference) {
    net += difference;
    total += std::abs(difference);
  }
  void change(std::int64_t difference, int by) {
    net += by;
    total += std::abs(difference + by) - std::abs(difference);
  }
};

struct Tally {
  std::int64_t misplaced = 0;  // frogs that are not where the goal has their colour
  Debt travel;                 // cells that the frogs must cover
  Debt crossings;              // pairs of opposite frogs that must pass each other

  static Tally of(const PackedRow& row, const Goal& goal);
  // `gap` is the place of `move.to`.
  Tally after(const PackedRow& row, const Goal& goal, Move move, Counts gap) const;

  // Whether a frog has gone too far, or passed one that it should not: only a backward move helps.
  bool overshot() const { return travel.net != travel.total || crossings.net != crossings.total; }

  // A move covers one cell more than the frogs it jumps. So unless it jumps its own colour, it
  // takes exactly one off this, or adds exactly one if it goes backward.
  std::int64_t balance() const { return travel.net - crossings.net; }

  // A move covers at most max_jump + 1 cells, and crosses at most max_jump pairs.
  std::int64_t fewest_moves(const Rules& rules) const;
};

}  // namespace leapslide::frogs
