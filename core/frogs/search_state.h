// A row that the searches move in place. On a long row one node may take seconds, so the search
// state checks the limits itself.
#pragma once

#include "base/pacer.h"
#include "frogs/bounds/levels.h"
#include "frogs/bounds/patterns.h"
#include "puzzle/search_state.h"

namespace leapslide::frogs {

struct Bounds {
  bool misplaced = false, crossings = false, runs = false;
  std::optional<DeadWindows> windows;
  std::optional<EndDistances> ends;

  bool read_cells() const { return runs || windows || ends; }  // the others need only the Tally
};

class RowState final : public SearchState {
 public:
  RowState(const Row& start, const Row& goal, const Rules& rules, Bounds bounds,
           const Budget& budget);

  std::unique_ptr<SearchState> clone() const override { return std::make_unique<RowState>(*this); }
  std::uint64_t bytes() const override;

  std::size_t max_moves() const override { return most_moves(goal_->counts(), rules_); }
  // With Levels, forward-only, just the moves into the lowest gaps.
  std::size_t moves(Move* out) const override;
  void apply(Move move) override;
  void undo(Move move) override { apply({move.to, move.from}); }
  bool at_goal() const override { return tally_.misplaced == 0; }

  Distance heuristic() const override;
  void heuristics_after(std::span<const Move> moves, Distance* out) override;

  std::size_t key_words() const override { return row_.words().size(); }
  void key(Word* out) const override;
  void keys_after(std::span<const Move> moves, Word* out) const override;
  void load(const Word* key) override;
  Word hash() const override { return hash_; }

  bool redundant(Move previous, Move next) const override;
  // A long row forgoes the cycle check, which reads the whole path at each node. That is safe, as
  // with backward moves and a gap every row is solvable, so the search ends all the same.
  bool reversible() const override { return rules_.backward && cells() <= kLongRow; }

 private:
  static constexpr Cell kLongRow = 64;

  Cell cells() const { return goal_->row().size(); }
  Move mirrored(Move move) const { return {cells() - 1 - move.from, cells() - 1 - move.to}; }
  std::size_t gap_at(Cell cell) const;
  Counts gap_after(Move move, Counts gap) const;
  void toggle(Move move, Stone frog);
  void recount();

  // `blocked`: forward moves alone are proved not to reach the goal.
  Distance combine(const Tally& tally, bool blocked) const;
  Distance adjacent_alike() const;

  std::shared_ptr<const Goal> goal_;
  Rules rules_;
  Bounds bounds_;
  bool symmetric_;  // the goal is its own mirror image

  PackedRow row_, mirror_;
  std::vector<Counts> gaps_;  // their places, from the left; no move changes their order
  Tally tally_;
  std::optional<Levels> levels_;  // part of the crossings bound, where jumps are plain
  Word hash_ = 0;
  mutable Pacer pacer_;
};

}  // namespace leapslide::frogs
