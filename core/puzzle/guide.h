// What a family gives the beam search: small nodes, and a guess at which of them lead to short
// solutions. No proof rests on a guess, so it need not be admissible.
#pragma once

#include <leapslide.h>

#include <span>

#include "base/bits.h"

namespace leapslide {

// Of two nodes at one depth, that with kHalving more is about half as likely to be the better.
using Score = std::int32_t;
inline constexpr Score kHalving = 128;
inline constexpr Score kArrived = -(1 << 30);  // the score of a goal, and of no other node

// A guide's score is the sum of the weights of a node's features. tests/tuning fits them.
using Weights = std::span<const std::int16_t>;

// For one thread.
class Guide {
 public:
  using Byte = std::uint8_t;
  using LookAlike = std::uint32_t;  // a hash of a part of a position
  struct Child {
    Word hash;  // well mixed; positions that share one are taken to be the same
    Move move;
    Score score;
    std::uint32_t parent = 0;  // for the beam to fill in
  };

  virtual ~Guide() = default;
  virtual std::unique_ptr<Guide> clone() const = 0;
  virtual std::uint64_t bytes() const = 0;  // the most that a clone takes

  virtual std::size_t node_bytes() const = 0;
  virtual std::size_t max_moves() const = 0;
  // Whether many paths lead to each position, so that a search must long remember where it has
  // been.
  virtual bool transposes_often() const { return true; }
  // One for each sense in which positions look alike: what a position loses when the number of its
  // look-alikes that have been searched doubles.
  virtual std::span<const Score> crowding() const { return {}; }

  // Each writes a node and returns its hash.
  virtual Word start(Byte* node) = 0;
  virtual Word play(const Byte* parent, Move move, Byte* node) = 0;
  // Writes the children of the node that was written last, and their look-alikes, and returns their
  // number. `own` is the node's score, or 0 at the start. It may leave out a child that is one move
  // from the node's parent, or more than `moves_left` from the goal.
  virtual std::size_t expand(Score own, Distance moves_left, Child* out, LookAlike* alike) = 0;

  // A solution by a method that is quick and cannot fail, if there is one.
  virtual std::optional<std::vector<Move>> construct() const { return std::nullopt; }
  // For a guide that has such a method: a part of it, for a beam that is stuck after `path`.
  virtual std::vector<Move> way_out(std::span<const Move> /*path*/) const { return {}; }
  // For a guide whose nodes may be mirror images: the puzzle's own moves.
  virtual std::vector<Move> real_moves(std::vector<Move> path) { return path; }
  // The index in its weights of each feature, as often as the node has it.
  virtual std::vector<unsigned> features(const Byte* /*node*/) { return {}; }
};

}  // namespace leapslide
