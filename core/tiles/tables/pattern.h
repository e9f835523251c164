// Which tiles a table is about, and how a board looks to it.
#pragma once

#include "tiles/tables/ranking.h"

namespace leapslide::tiles {

struct Pattern {
  // Reads tiles:3x3:exact or tiles:4x4:1-2-3-5-6-7, either with an ending such as :blank6. The
  // numbers are cells, from 1. Only the one name that `View` gives to a table is accepted.
  static std::optional<Pattern> named(std::string_view name);
  std::string name() const;

  unsigned tiles() const { return count(Word{homes}); }
  bool exact() const { return tiles() == shape.last(); }
  const Ranking& ranking() const { return Ranking::of(shape, tiles()); }
  Placement goal() const { return {homes, blank, 0}; }
  bool operator==(const Pattern&) const = default;

  Shape shape;
  Cells homes;  // of its tiles
  Cell blank;   // the last cell of the region that holds the blank's home
};

// Some tiles of a board, seen through the symmetry that turns them into a pattern. All groups of
// tiles that are images of each other have the same pattern, and so share a table.
class View {
 public:
  View(Shape shape, Cells homes, Cell blank_home);
  static View of_all(Shape shape, Cell blank_home) {
    return {shape, shape.all() ^ only(blank_home), blank_home};
  }

  const Pattern& pattern() const { return pattern_; }
  Cells homes() const { return homes_; }

  Move see(Move move) const { return {map_[move.from], map_[move.to]}; }
  Placement see(const Position& position) const;
  // For an exact pattern: the position that is seen as `image`.
  Position restore(const Position& image) const;

 private:
  Pattern pattern_;
  Cells homes_;
  CellMap map_;
};

// The position that a placement of `pattern` shows. Cells that it leaves open, the blank's among
// them, get the pattern's blank as their home.
Position position_of(const Pattern& pattern, Placement placement);

}  // namespace leapslide::tiles
