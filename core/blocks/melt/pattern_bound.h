// The greatest distance that any of several melts' tables gives a position. No melt overestimates,
// whichever pieces are its witnesses, so neither does the greatest.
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
    for (const bool paired : {false, true}) {
      for (const Pattern& pattern : patterns) {
        if (pattern.melt.second_witness().has_value() == paired) add(pattern, set);
      }
    }
  }

  bool empty() const { return groups_.empty() && skeletons_.empty(); }
  bool has_skeletons() const { return !skeletons_.empty(); }
  // A melt's distances change by at most one with each move, and so does the greatest of them over
  // all witnesses. That is not so for one chosen second witness, or for the least of a skeleton's.
  void make_consistent() {
    std::erase_if(groups_, [](const Group& group) { return group.second.has_value(); });
    skeletons_.clear();
  }

  // Must be called after the position changes, before the two below.
  void look_at(const Position<Bits>& position) {
    for (Group& group : groups_) {
      if (!group.second) group.view.look_at(position);
    }
  }

  Distance of(const Position<Bits>& position) { return after(position, 0, {}); }

  // The bound after a piece of `kind` makes `move`. A move from a cell to itself changes nothing.
  Distance after(const Position<Bits>& position, unsigned kind, Move move) {
    const Bits change = bit<Bits>(move.from) ^ bit<Bits>(move.to);
    const auto anchors = [&](unsigned of) {
      return position.anchors(of) ^ (of == kind ? change : 0);
    };
    Distance greatest = 0;
    for (auto& [view, table] : skeletons_) {
      const Rank skeleton = view.folded_skeleton(anchors);
      if (table->unpacker) table->unpacker->need(skeleton);
      greatest = std::max(greatest, table->at(skeleton));
    }
    for (Group& group : groups_) {
      // Each second witness would cost a cache miss, so only one is tried: the piece that
      // gave the greatest distance as a lone witness.
      Bits second = 0;
      if (group.second) {
        second = bit<Bits>(farthest_witness_[*group.second]) & anchors(*group.second);
        if (second == 0) continue;
      }
      const Rank base =
          group.second ? group.view.base_with(anchors, second,
                                              position.gaps() ^ position.changed_by(kind, move))
                       : group.view.base_after(position, kind, move);
      for (const Lookup& lookup : group.lookups) {
        const Word lanes =
            lookup.lane_bits == 0 ? 1 : static_cast<Word>(anchors(lookup.witness) & ~second);
        const Word best = farthest(lookup, base << lookup.lane_bits, lanes);
        if (lookup.lane_bits != 0 && !group.second)
          farthest_witness_[lookup.witness] = static_cast<std::uint8_t>(best);
        greatest = std::max(greatest, static_cast<Distance>(best >> 8));
      }
    }
    return greatest;
  }

 private:
  struct Lookup {
    std::shared_ptr<const Table> table;
    const std::uint8_t* values;
    Unpacker* unpacker;
    unsigned width, lane_bits;
    unsigned witness;  // the puzzle's kind, if there are lanes
  };
  // Melts that keep the same pieces share their bases.
  struct Group {
    std::vector<Kind> kept;
    std::optional<unsigned> second;  // the puzzle's kind of the second witness
    MeltView<Bits> view;
    std::vector<Lookup> lookups;
  };

  // No position of a skeleton is nearer to the goal than the nearest of them.
  struct Skeletons {
    MeltView<Bits> view;
    std::shared_ptr<const Table> table;
  };

  // The greatest distance in these lanes, shifted left by 8, with its lane in the low byte.
  static Word farthest(const Lookup& lookup, Rank first, Word lanes) {
    if (lookup.unpacker != nullptr) lookup.unpacker->need(first);
    Word best = 0;
    for (const unsigned lane : Ones(lanes)) {
      best =
          std::max(best, Word{read_value(lookup.values, first + lane, lookup.width)} << 8 | lane);
    }
    return best;
  }

  void add(const Pattern& pattern, const PieceSet& set) {
    const Melt& melt = pattern.melt;
    if (melt.form == Melt::Form::kSkeletons) {
      return skeletons_.push_back({MeltView<Bits>(melt, set, IndexUse::kLookups), pattern.table});
    }
    const auto kind_of = [&](const std::optional<PieceType>& witness) {
      return witness ? set.find(0, *witness) : std::nullopt;
    };
    const std::optional<unsigned> second = kind_of(melt.second_witness());
    auto group = std::find_if(groups_.begin(), groups_.end(), [&](const Group& one) {
      return one.kept == melt.kept && one.second == second;
    });
    if (group == groups_.end()) {
      group = groups_.insert(group, {melt.kept, second, MeltView<Bits>(melt, set)});
    }
    group->lookups.push_back({pattern.table, pattern.table->values.data(),
                              pattern.table->unpacker.get(), pattern.table->width, lane_bits(melt),
                              kind_of(melt.first_witness()).value_or(0)});
  }

  std::vector<Skeletons> skeletons_;
  std::vector<Group> groups_;  // those with a second witness last
  // By kind: the anchor of the lone witness that gave the greatest distance.
  std::array<std::uint8_t, kBitsIn<Word>> farthest_witness_{};
};

}  // namespace leapslide::blocks
