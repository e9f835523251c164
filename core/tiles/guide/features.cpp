#include "tiles/guide/features.h"

namespace leapslide::tiles {
namespace {

constexpr unsigned kJourneys = kLongestSide * (kLongestSide + 1) / 2, kSteps = 2 * kLongestSide - 1;
constexpr unsigned kSymmetries = 8;

Offset image_of(Offset offset, unsigned symmetry) {
  if ((symmetry & 1) != 0) offset.down = -offset.down;
  if ((symmetry & 2) != 0) offset.across = -offset.across;
  return (symmetry & 4) != 0 ? Offset{offset.across, offset.down} : offset;
}

Heading image_of(Heading heading, unsigned symmetry) {
  if (heading >= kBlankHeading) return heading;
  const Offset way{heading / kHeadingsAcross - kSight, heading % kHeadingsAcross - kSight};
  return heading_of(image_of(way, symmetry));
}

// Pairs that are images of each other have one number, from 1.
struct PairNumbers {
  PairNumbers() {
    for (unsigned neighbour = 0; neighbour < kNeighbours.size(); ++neighbour) {
      for (unsigned pair = 0; pair < kHeadings * kHeadings; ++pair) {
        const Heading own = pair / kHeadings, other = pair % kHeadings;
        if (numbers[neighbour][own][other] == 0) add(neighbour, own, other);
      }
    }
  }

  void add(unsigned neighbour, Heading own, Heading other) {
    ++size;
    for (unsigned symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const std::size_t way =
          std::ranges::find(kNeighbours, image_of(kNeighbours[neighbour], symmetry)) -
          kNeighbours.begin();
      const Heading first = image_of(own, symmetry), second = image_of(other, symmetry);
      numbers[way][first][second] = numbers[way ^ 1][second][first] = size;
    }
  }

  using ByHeadings = std::array<std::array<std::uint16_t, kHeadings>, kHeadings>;
  std::array<ByHeadings, kNeighbours.size()> numbers{};
  unsigned size = 0;
};

}  // namespace

Heading heading_of(Offset way_home) {
  const auto place = [](int cells) { return std::clamp(cells, -kSight, kSight) + kSight; };
  return place(way_home.down) * kHeadingsAcross + place(way_home.across);
}

unsigned journey_feature(Offset way_home) {
  const auto [shorter, longer] = std::minmax({std::abs(way_home.down), std::abs(way_home.across)});
  return longer * (longer + 1) / 2 + shorter;
}

unsigned misplaced_feature(Distance steps) { return kJourneys + steps; }
unsigned blank_feature(Distance steps) { return kJourneys + kSteps + steps; }

unsigned pair_feature(Side side, unsigned neighbour, Heading own, Heading other) {
  static const PairNumbers pairs;
  return kJourneys + 2 * kSteps + side * pairs.size + pairs.numbers[neighbour][own][other] - 1;
}

}  // namespace leapslide::tiles
