// The features by which the guide judges a block position. The hero is the piece that is next to
// reach its place, and most features say what lies where, as seen from it.
#pragma once

#include "blocks/position.h"
#include "puzzle/guide.h"

namespace leapslide::blocks {

// What covers a cell. A domino lies along or across the hero's way.
enum Bulk : std::uint8_t { kGap, kSingle, kAlong, kAcross, kCorner, kBarOfThree, kLarge, kBulks };

// Where each feature has its weight.
namespace feature {
inline constexpr unsigned kRings = 7, kLead = 6, kLeads = 2 * kLead + 1, kSoon = 4;
inline constexpr unsigned kZones = kRings * kLeads, kLanes = 2 * kSoon + 1, kWallCounts = 3;

inline constexpr unsigned kStep = 0;                      // that a piece has to go to its place
inline constexpr unsigned kGapPair = 1, kSinglePair = 2;  // side by side
inline constexpr unsigned kFirstZone = 3, kFirstLane = kFirstZone + kBulks * kZones;
inline constexpr unsigned kFirstWalls = kFirstLane + kBulks * kLanes;
}  // namespace feature

using Steps = std::vector<std::uint16_t>;  // by cell
inline constexpr std::uint16_t kOutOfReach = kMaxCells;

template <class Bits>
Steps steps_from(const Grid<Bits>& grid, Bits cells, Bits open, Ways ways = Ways::kAll) {
  Steps steps(grid.size(), kOutOfReach);
  for (std::uint16_t step = 0; cells != 0; ++step) {
    for (const Cell cell : Ones(cells)) steps[cell] = step;
    open &= ~cells;
    cells = grid.steps_from(cells, ways) & open;
  }
  return steps;
}

// A place that the goal names, and the ways to it over an empty board.
struct Place {
  template <class Bits>
  Place(const Position<Bits>& position, unsigned its_kind, Cell at) : kind(its_kind), anchor(at) {
    const Grid<Bits>& grid = position.grid();
    const Shape<Bits>& shape = position.shape(kind);
    for_piece = steps_from(grid, bit<Bits>(at), shape.anchors, reversed(shape.ways));
    for_cell = steps_from(grid, shape.at(at), grid.floor());
  }

  unsigned kind;
  Cell anchor;
  Steps for_piece, for_cell;
};

// The board as seen from one anchor of the hero.
template <class Bits>
class Outlook {
 public:
  Outlook(const Position<Bits>& position, const Place& place, Cell hero, Weights weights)
      : cells_(position.grid().size()),
        zones_(cells_),
        lanes_(cells_),
        near_(cells_),
        costs_(kBulks * cells_) {
    const Grid<Bits>& grid = position.grid();
    const Shape<Bits>& shape = position.shape(place.kind);
    const auto apart = [](unsigned one, unsigned other) {
      return std::max(one, other) - std::min(one, other);
    };
    upright_ = apart(hero / grid.columns(), place.anchor / grid.columns()) >=
               apart(hero % grid.columns(), place.anchor % grid.columns());
    mark_zones(grid, shape.at(hero), place);
    mark_lanes(grid, shape, hero, place);
    for (const Cell cell : Ones(grid.floor() & ~shape.at(hero))) {
      const auto sum = [&](unsigned bulk) {
        const auto [zone, lane] = features(Bulk(bulk), cell);
        return weights[zone] + weights[lane];
      };
      empty_score_ += sum(kGap);
      for (unsigned bulk = kSingle; bulk < kBulks; ++bulk)
        costs_[bulk * cells_ + cell] = static_cast<std::int16_t>(sum(bulk) - sum(kGap));
    }
  }

  std::array<unsigned, 2> features(Bulk bulk, Cell cell) const {
    return {feature::kFirstZone + bulk * feature::kZones + zones_[cell],
            feature::kFirstLane + bulk * feature::kLanes + lanes_[cell]};
  }
  // The score if the hero were alone, and for each cell what covering it adds.
  Score empty_score() const { return empty_score_; }
  const std::int16_t* costs(Bulk bulk) const { return &costs_[bulk * cells_]; }

  bool is_upright() const { return upright_; }               // the hero's way
  const std::uint8_t* near() const { return near_.data(); }  // by cell: 1 if it is near the hero

 private:
  // A cell's zone is how far it is from the hero, and how far ahead or behind.
  void mark_zones(const Grid<Bits>& grid, Bits body, const Place& place) {
    constexpr int kLead = feature::kLead;
    const Steps rings = steps_from(grid, body, grid.floor());
    int front = kOutOfReach;
    for (const Cell cell : Ones(body)) front = std::min<int>(front, place.for_cell[cell]);
    for (const Cell cell : Ones(grid.floor() & ~body)) {
      zones_[cell] = (std::min<unsigned>(rings[cell], feature::kRings) - 1) * feature::kLeads +
                     std::clamp(place.for_cell[cell] - front, -kLead, kLead) + kLead;
      near_[cell] = rings[cell] <= 2 ? 1 : 0;
    }
  }

  // A cell's lane is how soon the hero would cover it on a shortest way, if at all, and whether it
  // is part of the place.
  void mark_lanes(const Grid<Bits>& grid, const Shape<Bits>& shape, Cell hero, const Place& place) {
    Bits anchors = bit<Bits>(hero), covered = shape.at(hero);
    for (unsigned step = 1; anchors != 0; ++step) {
      Bits onward = 0, bodies = 0;
      for (const Cell anchor : Ones(grid.steps_from(anchors, shape.ways) & shape.anchors)) {
        if (place.for_piece[anchor] + step != place.for_piece[hero]) continue;
        onward |= bit<Bits>(anchor);
        bodies |= shape.at(anchor);
      }
      for (const Cell cell : Ones(bodies & ~covered))
        lanes_[cell] =
            std::min(step, feature::kSoon) + (place.for_cell[cell] == 0 ? feature::kSoon : 0);
      covered |= bodies;
      anchors = onward;
    }
  }

  unsigned cells_;
  std::vector<std::uint8_t> zones_, lanes_, near_;
  std::vector<std::int16_t> costs_;
  Score empty_score_ = 0;
  bool upright_ = false;
};

}  // namespace leapslide::blocks
