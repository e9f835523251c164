// How frogs move, and what they aim for.
#pragma once

#include <initializer_list>

#include "frogs/row.h"

namespace leapslide::frogs {

constexpr Stone opposite(Stone frog) {
  return frog == Stone::kRight ? Stone::kLeft : Stone::kRight;
}

struct Counts {
  unsigned rights = 0, lefts = 0, gaps = 0;

  constexpr unsigned frogs() const { return rights + lefts; }
  constexpr unsigned cells() const { return frogs() + gaps; }

  constexpr unsigned& of(Stone stone) {
    return stone == Stone::kGap ? gaps : stone == Stone::kRight ? rights : lefts;
  }
  constexpr unsigned of(Stone stone) const { return Counts(*this).of(stone); }
  // With no branch, as a row's stones come in no order that the CPU could guess.
  constexpr void add(Stone stone) {
    rights += stone == Stone::kRight ? 1 : 0;
    lefts += stone == Stone::kLeft ? 1 : 0;
    gaps += stone == Stone::kGap ? 1 : 0;
  }
  bool operator==(const Counts&) const = default;
};

Counts counts_of(const Row& row);

// The default goal: left-movers, gaps, right-movers.
Row sorted_row(Counts counts);
bool is_sorted(const Row& row);

// The row seen from the other bank: reversed, with the colours swapped. Every rule set treats a
// row and its mirror image alike.
Row mirrored(const Row& row);

// The same rules in their one spelling: no jump is longer than `frogs` frogs allow.
Rules normal_rules(const Rules& rules, unsigned frogs);

// Whether frogs only ever jump one frog, of the other colour.
constexpr bool has_plain_jumps(const Rules& rules) {
  return !rules.jump_any && rules.max_jump == 1;
}

// No position has more legal moves: a frog has one each way at most.
std::size_t most_moves(Counts counts, const Rules& rules);

// With kUndo, the moves are those that take back a legal move.
enum class Time : std::uint8_t { kPlay, kUndo };

// Calls `visit(from, frog)` for each frog that may move into `gap`. `row.holds(cell, stone)` must
// be false for the cells just off either end.
template <class Cells, class Visitor>
void for_each_move_into(const Cells& row, int gap, const Rules& rules, Time time, Visitor visit) {
  for (const int side : {-1, 1}) {
    const Stone facing = (side < 0) == (time == Time::kPlay) ? Stone::kRight : Stone::kLeft;
    for (const Stone frog : {facing, opposite(facing)}) {
      int from = gap + side;
      for (unsigned jumped = 0;; ++jumped, from += side) {
        const bool own = row.holds(from, frog);
        if (own) visit(from, frog);
        if (jumped == rules.max_jump) break;
        if (!row.holds(from, opposite(frog)) && !(own && rules.jump_any)) break;
      }
      if (!rules.backward) break;
    }
  }
}

}  // namespace leapslide::frogs
