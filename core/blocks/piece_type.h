// All that decides how a piece can move. Kinds, melts, mirror images and table names go by it.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "base/bits.h"

namespace leapslide::blocks {

using Cells = DoubleWord;  // bit row * columns + column
inline constexpr unsigned kMaxCells = 128;

enum Direction : std::uint8_t { kUp, kDown, kLeft, kRight };
inline constexpr std::array kDirections{kUp, kDown, kLeft, kRight};

// The directions in which a piece may move. They come in opposite pairs, because the searches and
// the melts rely on every move being one that can be taken back.
enum class Axes : std::uint8_t { kBoth, kHorizontal, kVertical, kNeither };

constexpr bool allows(Axes axes, Direction direction) {
  const bool vertical = direction == kUp || direction == kDown;
  return axes == Axes::kBoth || axes == (vertical ? Axes::kVertical : Axes::kHorizontal);
}

// By default a piece is free: it may go in any direction, onto any cell but a wall.
struct Mobility {
  Axes axes = Axes::kBoth;
  Cells barred = 0;  // the cells that no part of the piece may enter

  // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
  auto operator<=>(const Mobility&) const = default;
};

struct PieceType {
  Cells outline = 0;  // its cells, pushed into the board's top left corner
  Mobility mobility;

  // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
  auto operator<=>(const PieceType&) const = default;
};

inline constexpr PieceType kFreeSingle{.outline = 1};

}  // namespace leapslide::blocks
