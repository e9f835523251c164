// What a family gives the searches: a position that moves in place. Each call covers a whole
// node, so the virtual dispatch is paid once for all of its children.
#pragma once

#include <leapslide.h>

#include <span>

#include "base/bits.h"
#include "frontier/set_walker.h"
#include "puzzle/table_reader.h"

namespace leapslide {

// The moves from a position. For one thread.
class Mover {
 public:
  virtual ~Mover() = default;
  // No position of this puzzle has more legal moves.
  virtual std::size_t max_moves() const = 0;
  // Writes the legal moves and returns their number. A search state may leave some out, if those
  // that remain still begin a shortest solution.
  virtual std::size_t moves(Move* out) const = 0;
  virtual void apply(Move move) = 0;
};

// Walks the ranks of an exact table.
class Ranker : public Mover {
 public:
  virtual Rank rank() const = 0;
  virtual Rank rank_after(Move move) const = 0;

  // The positions with this puzzle's pieces are the ranks in `range` that pass `same_pieces`.
  // It is empty if the table holds them only as parts of a larger puzzle's positions.
  virtual RankRange range() const = 0;
  virtual bool same_pieces(Rank /*rank*/) const { return true; }
};

// Walks a puzzle for a search, with the lower bounds chosen for it. A bound never overestimates
// but need not be consistent; kInfinite marks a position as proved dead. The searches check their
// limits between calls, so a search state whose calls can be long must also do so, and throw
// LimitError.
class SearchState : public Mover {
 public:
  virtual std::unique_ptr<SearchState> clone() const = 0;
  // What a clone takes, if that grows with the puzzle.
  virtual std::uint64_t bytes() const { return 0; }

  virtual bool at_goal() const = 0;
  // If the goal is one position: a state there with the same keys, whose moves are this one's taken
  // back. Else null.
  virtual std::unique_ptr<SearchState> from_goal() const { return nullptr; }
  // If a symmetry takes this position to that goal, and moves to moves taken back: for one thread,
  // what it does to a key. The search from the goal is then the image of the one from here.
  using KeyImage = std::function<void(const Word* key, Word* image)>;
  virtual KeyImage symmetry_to_goal() const { return nullptr; }
  // For the frontier search, from the puzzle's start and with this heuristic. Null if there is
  // none.
  virtual std::unique_ptr<SetWalker> set_walker() const { return nullptr; }
  // Whether that walker's heuristic, which has to be consistent, is nearly as strong as this one.
  virtual bool suits_frontier() const { return false; }
  // Takes back the latest `apply` not yet taken back.
  virtual void undo(Move move) = 0;
  // Starts the fetches for `children` that had to wait for those which `apply` started.
  virtual void fetch_ahead() {}

  virtual Distance heuristic() const = 0;
  // The bound after each of `moves`. `apply` may follow for any of them, or for none.
  virtual void heuristics_after(std::span<const Move> moves, Distance* out) = 0;

  // A key is `key_words` words that stand for the position exactly. Positions that a symmetry
  // of the puzzle joins may share one, and `load` then gives any one of them.
  virtual std::size_t key_words() const = 0;
  virtual void key(Word* out) const = 0;
  virtual void keys_after(std::span<const Move> moves, Word* out) const = 0;
  virtual void load(const Word* key) = 0;
  // As `moves`, just after `load`, for a position that is one move from the key `parent`. It may
  // leave out moves to `parent` and to other positions that are one move from there.
  virtual std::size_t onward_moves(const Word* /*parent*/, Move* out) const { return moves(out); }

  // A well-mixed hash of this very position, not shared with its mirror image, in constant time
  // however long the key. The searches compare keys too before they rely on a match.
  virtual Word hash() const = 0;

  // Called after `previous` is applied: true if `next` need not follow it, because the two
  // reach the same position in fewer moves, or commute and `next` is the earlier in some fixed
  // order of all moves.
  virtual bool redundant(Move previous, Move next) const = 0;

  // All that a depth-first search asks of a node: writes the moves that are not redundant after
  // `previous`, which is null at the start, and their bounds. Returns their number. Where nodes
  // take only nanoseconds, it pays to do this in one loop.
  virtual std::size_t children(const Move* previous, Move* out, Distance* bounds) {
    Move* end = out + moves(out);
    if (previous != nullptr) {
      end = std::remove_if(out, end, [&](Move next) { return redundant(*previous, next); });
    }
    heuristics_after({out, end}, bounds);
    return end - out;
  }

  // Whether every move can be taken back by another, so that play can go round in cycles.
  virtual bool reversible() const { return true; }
  // False if, without the redundant moves, a depth-first search meets a position twice so
  // seldom that watching for it would cost more than it saves.
  virtual bool transposes_often() const { return true; }
};

}  // namespace leapslide
