// The features by which the guide judges a board, and where each has its weight. They are the same
// for every size of board, and for all its reflections.
#pragma once

#include "tiles/board.h"

namespace leapslide::tiles {

struct Offset {
  int down, across;
  bool operator==(const Offset&) const = default;
};

// Each is followed by its opposite.
inline constexpr auto kNeighbours =
    std::to_array<Offset>({{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}});

// Where a tile has to go: its way home, cut off at kSight cells along each axis.
using Heading = std::uint8_t;
inline constexpr int kSight = 3, kHeadingsAcross = 2 * kSight + 1;
inline constexpr Heading kBlankHeading = kHeadingsAcross * kHeadingsAcross;
inline constexpr Heading kOffBoard = kBlankHeading + 1;
inline constexpr unsigned kHeadings = kOffBoard + 1;

Heading heading_of(Offset way_home);

unsigned journey_feature(Offset way_home);
// By the steps from the blank's home to the home of a misplaced tile, and to the blank.
unsigned misplaced_feature(Distance steps);
unsigned blank_feature(Distance steps);

// Neighbours hinder or help each other according to their headings, and so do tiles that will be
// neighbours in the goal.
enum Side : std::uint8_t { kNow, kInGoal };
unsigned pair_feature(Side side, unsigned neighbour, Heading own, Heading other);

}  // namespace leapslide::tiles
