// How a family writes its positions and moves. Its readers are in notation.h.
#pragma once

#include <leapslide.h>

namespace leapslide {

inline constexpr std::string_view kPathLetters = "UDLR";  // those of a Step

// How a front end puts a family's moves into words.
enum class Motion : std::uint8_t {
  kHop,      // from one cell to another, with no path
  kSlide,    // a named piece along a path, counted in one of the metrics
  kIntoGap,  // the same, but by one step into the only gap, so that the path goes without saying
};

class Writing {
 public:
  virtual ~Writing() = default;

  // As in `Puzzle`.
  virtual std::string notation() const = 0;
  virtual std::string goal_notation() const = 0;
  // The same text for all positions that differ only by which of some like pieces is where.
  virtual std::string nameless_notation() const { return notation(); }
  // The position in a code that others use, such as "hex", or nothing if it has no such code.
  virtual std::optional<std::string> code(std::string_view /*name*/) const { return std::nullopt; }
  // A position of this puzzle's exact table, or its goal, as this puzzle would write it: one table
  // may serve puzzles that differ by a reflection or by the names of their pieces.
  virtual std::string restate(std::string position) const { return position; }

  virtual Motion motion() const = 0;
};

}  // namespace leapslide
