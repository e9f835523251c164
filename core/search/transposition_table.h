// Tells a depth-first search when it has come to a position before.
#pragma once

#include "base/counted_vector.h"
#include "base/key_set.h"
#include "puzzle/search_state.h"

namespace leapslide {

// A cycle check along the path, and a transposition table that starts afresh when it is full.
// Keys can be long, so one is written only when it must be kept or a hash has matched.
class TranspositionTable {
 public:
  TranspositionTable(const SearchState& state, Budget& budget);

  // What was searched under a lower threshold must be searched again.
  void next_pass() { ++pass_; }
  std::uint64_t most_stored() const { return most_stored_; }

  // False if the search state's position need not be searched with this g: it is on the current
  // path, or was reached with a lesser g, or with the same g in this pass.
  bool enter(Distance g);
  // The position entered with this g has been searched, at a cost of `nodes`.
  void leave(Distance g, std::uint64_t nodes);

 private:
  KeySet::Index find(Word hash);
  void empty_table();

  const SearchState& state_;
  Budget& budget_;
  std::uint64_t room_, most_stored_ = 0;
  std::unique_ptr<KeySet> table_;  // beside each key: its hash, then its pass and least g
  std::vector<Word> key_;
  CountedVector<Word> path_hashes_, path_keys_;
  std::uint32_t pass_ = 0;
};

}  // namespace leapslide
