// An abstraction of a block puzzle, and the name of its table.
#pragma once

#include "blocks/piece_set.h"
#include "puzzle/table.h"

namespace leapslide::blocks {

// The gaps and the kept pieces stay real. Every other cell melts into filler, and any patch of
// filler in the outline of a melted type may move as a piece of that type would. Each real move is
// thus a move of the melt, so the melt's distances never overestimate.
//
// A witness is one melted piece that stays real as well. Any piece of its type can play the
// part, so a lookup takes the greatest distance over all of them. A second witness is listed
// first among the kept kinds, as one piece of a type that is also melted.
struct Melt {
  // What the table of an exact melt stores. All but the plain one leave out mirror images.
  enum class Form : std::uint8_t {
    kPlain,
    kFolded,     // only if the melt is its own mirror image
    kSkeletons,  // the least distance of each placement of the kept pieces
  };

  // Keeps the kinds that `keep` accepts, and melts the rest.
  static Melt of(const PieceSet& set, const std::function<bool(const Kind&)>& keep);
  // Melts at most the free singles that have no goal, which loses nothing.
  static Melt exact_for(const PieceSet& set);
  // Nothing unless `name` is what `name()` would write.
  static std::optional<Melt> named(std::string_view name);

  std::string name() const;
  // What the names of all melts of this board, metric and number of gaps begin with.
  std::string name_prefix() const;
  TableSpec spec() const;
  std::vector<Message> description() const;  // as Space::description

  // Whether melting loses nothing. A table of skeletons then still gives only lower bounds.
  bool exact() const;
  // Whether SetMoves can serve it.
  bool moves_in_sets() const;
  bool can_take(Form wanted) const;
  Melt in_form(Form wanted) const;
  Melt folded_if_it_can() const { return can_take(Form::kFolded) ? in_form(Form::kFolded) : *this; }
  std::optional<PieceType> first_witness() const;
  std::optional<PieceType> second_witness() const;
  // `type` must be a melted one, and the board must fit a word.
  void set_witness(const PieceType& type);
  // Whether all the pieces of this kind stay real.
  bool keeps(const Kind& kind) const;
  bool melts(const PieceType& type) const;
  // Whether every move of this puzzle is a move of the melt, and its goals are the melt's too.
  bool applies_to(const PieceSet& set) const;
  // Whether its distances are never below `other`'s, both applying to one puzzle.
  bool dominates(const Melt& other) const;

  Board board;
  Metric metric = Metric::kPiece;
  unsigned gaps = 0;
  std::vector<Kind> kept;         // ascending
  std::vector<PieceType> melted;  // ascending
  Cells witness = 0;              // the first witness's outline, or 0 if there is none
  Mobility witness_mobility;
  Form form = Form::kPlain;
};

// What follows an outline in a table's name. It is empty for a free piece.
std::string mobility_suffix(const Mobility& mobility);

}  // namespace leapslide::blocks
