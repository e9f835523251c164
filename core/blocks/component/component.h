// A component is all the positions that moves can join to one another. With many gaps or shapes it
// is a tiny part of the placements, and so a table of it can be had where no other can.
#pragma once

#include "blocks/melt/melt.h"
#include "puzzle/abstractions.h"
#include "puzzle/space.h"

namespace leapslide::blocks {

// The name is that of the exact table, and then such as :component=8d1f:positions=10146. The first
// number is the least code of a goal in it, so every position of a game gives the same name.
struct ComponentName {
  // Nothing unless `name` is what `text()` would write.
  static std::optional<ComponentName> read(std::string_view name);
  // What the names of all components of this piece set begin with.
  static std::string prefix(const Melt& exact);
  std::string text() const;

  Melt melt;
  Rank least_goal = 0;
  std::uint64_t positions = 0;
};

struct Component {
  ComponentName name;
  std::vector<Rank> goals;  // their codes, ascending
};

// Whether this piece set's components can have tables. Its moves must be ones that can be taken
// back, or play could lead from a goal's predecessors to positions that are not among them.
bool has_components(const PieceSet& set);

// The component of the set's own position. Null if it has no goal, or seems to have more than
// `most` positions. Throws LimitError.
std::shared_ptr<const Component> explore(const PieceSet& set, std::uint64_t most, Budget& budget);
// The component of that name, which the last call of `explore` may have found already.
// Throws InputError if there is none.
std::shared_ptr<const Component> explore(const ComponentName& name, Budget& budget);

// The piece set of an exact melt, with no piece placed.
PieceSet piece_set_of(const Melt& exact);

}  // namespace leapslide::blocks
