// The greatest distance that any of several melts' tables gives a position.
#pragma once

#include "blocks/melt/melt_view.h"

namespace leapslide::blocks {

struct Pattern {
  Melt melt;
  std::shared_ptr<const Table> table;
};

template <class Bits>
class PatternBound {
 public:
  PatternBound(std::span<const Pattern> patterns, const PieceSet& set) {
    for (const auto& [melt, table] : patterns) {
      // Melts that keep the same pieces share their bases.
      auto group = std::find_if(groups_.begin(), groups_.end(),
                                [&kept = melt.kept](const Group& one) { return one.kept == kept; });
      if (group == groups_.end())
        group = groups_.insert(group, {melt.kept, MeltView<Bits>(melt, set)});
      group->lookups.push_back({table, table->values.data(), table->width, lane_bits(melt),
                                set.find(0, melt.witness).value_or(0)});
    }
  }

  void look_at(const Position<Bits>& position) {
    for (Group& group : groups_) group.view.look_at(position);
  }

  Distance of(const Position<Bits>& position) const {
    Distance greatest = 0;
    for (const Group& group : groups_) {
      greatest = std::max(greatest, read(group, group.view.base(position), position, 0, 0));
    }
    return greatest;
  }

  Distance after(const Position<Bits>& position, unsigned kind, Move move) {
    Distance greatest = 0;
    for (Group& group : groups_) {
      const Rank base = group.view.base_after(position, kind, move);
      greatest = std::max(
          greatest, read(group, base, position, kind, bit<Bits>(move.from) | bit<Bits>(move.to)));
    }
    return greatest;
  }

 private:
  struct Lookup {
    std::shared_ptr<const Table> table;
    const std::uint8_t* values;
    unsigned width, lane_bits;
    unsigned witness;  // the puzzle's kind, if there are lanes
  };
  struct Group {
    std::vector<Kind> kept;
    MeltView<Bits> view;
    std::vector<Lookup> lookups;
  };

  // `moved` is the kind whose anchors are to be taken with `change` made to them.
  static Distance read(const Group& group, Rank base, const Position<Bits>& position,
                       unsigned moved, Bits change) {
    Distance greatest = 0;
    for (const Lookup& lookup : group.lookups) {
      const Bits witnesses =
          position.anchors(lookup.witness) ^ (lookup.witness == moved ? change : 0);
      for (const unsigned lane : Ones(lookup.lane_bits == 0 ? 1 : static_cast<Word>(witnesses))) {
        greatest = std::max(
            greatest, read_value(lookup.values, (base << lookup.lane_bits) + lane, lookup.width));
      }
    }
    return greatest;
  }

  std::vector<Group> groups_;
};

}  // namespace leapslide::blocks
