// What a family gives the frontier search: its positions in sets, and moves for a set at a time.
#pragma once

#include <leapslide.h>

#include <span>

#include "base/bits.h"

namespace leapslide {

// Positions that share a key, with a bit for each. Every position has one key and one bit.
struct PositionSet {
  DoubleWord key, members;
};

// For one thread. Every move must be one that can be taken back.
class SetWalker {
 public:
  using Sets = std::vector<PositionSet>;

  virtual ~SetWalker() = default;
  virtual std::unique_ptr<SetWalker> clone() const = 0;

  // The low bits that keys and members use. With one member to a key, the latter is 1.
  virtual unsigned key_bits() const = 0;
  virtual unsigned member_bits() const = 0;

  // Its heuristic is consistent: no move changes it by more than one.
  virtual bool has_heuristic() const = 0;

  // Mirror images may be one position, and a set may come several times.
  virtual void start(Sets& out) = 0;

  struct Expansion {
    Sets children;
    Sets goals;  // among the parents; a set's members are all goals, or none
    Distance least_dropped = kInfinite;  // the heuristic's value
  };
  // Takes out of `parents` the members whose heuristic, added to `depth`, is above `limit`. Adds to
  // `out` what the others give.
  virtual void expand(std::span<PositionSet> parents, Distance depth, Distance limit,
                      Expansion& out) = 0;
  // The key of the set's first member, as the puzzle's search states write it.
  virtual void write_key(const PositionSet& set, Word* key) = 0;
};

}  // namespace leapslide
