// An abstraction of a block puzzle, and the name of its table.
#pragma once

#include "blocks/piece_set.h"
#include "puzzle/table.h"

namespace leapslide::blocks {

// The gaps and the kept pieces stay real. Every other cell melts into filler, and any patch of
// filler in the outline of a melted piece may move as that piece would. Each real move is thus
// a move of the melt, so the melt's distances never overestimate.
//
// A witness is one melted piece that stays real as well. Any piece of its outline can play the
// part, so a lookup takes the greatest distance over all of them. A second witness is listed
// first among the kept kinds, as one piece of an outline that is also melted.
struct Melt {
  // Keeps the kinds that `keep` accepts, and melts the rest.
  static Melt of(const PieceSet& set, const std::function<bool(const Kind&)>& keep);
  // Melts only the singles that have no goal, which loses nothing.
  static Melt exact_for(const PieceSet& set);
  // Nothing unless `name` is what `name()` would write.
  static std::optional<Melt> named(std::string_view name);

  std::string name() const;
  // What the names of all melts of this board, metric and number of gaps begin with.
  std::string name_prefix() const;
  TableSpec spec() const;

  bool exact() const;
  // Which of the kept kinds have goals, in the reading order of those.
  std::vector<unsigned> goal_kinds() const;
  Cells second_witness() const;  // its outline, or none
  // Whether all the pieces of this kind stay real.
  bool keeps(const Kind& kind) const;
  bool melts(Cells outline) const;
  // Whether every move of this puzzle is a move of the melt, and its goals are the melt's too.
  bool applies_to(const PieceSet& set) const;
  // Whether its distances are never below `other`'s, both applying to one puzzle.
  bool dominates(const Melt& other) const;

  Board board;
  Metric metric = Metric::kPiece;
  unsigned gaps = 0;
  std::vector<Kind> kept;     // ascending
  std::vector<Cells> melted;  // outlines, ascending
  Cells witness = 0;          // one of them, on a board that fits a word; or none
};

}  // namespace leapslide::blocks
