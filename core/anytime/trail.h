// How a beam came to its nodes. Few nodes have descendants for long, so it forgets the others.
#pragma once

#include "base/counted_vector.h"

namespace leapslide {

class Trail {
 public:
  struct Link {
    std::uint32_t parent;  // its place in the layer before
    Move move;
  };

  explicit Trail(Budget& budget) : links_(budget), layers_(budget) {}

  void begin_layer();
  // Within a layer the parents must not descend.
  void add(Link link) {
    links_.push_back(link);
    ++layers_.back().size;
  }

  // Appends so many moves, of which `last` leads into the last layer or out of it.
  void append_path(std::size_t moves, Link last, std::vector<Move>& path) const;

 private:
  struct Layer {
    std::size_t begin, size;
  };

  void forget_dead_ends();

  CountedVector<Link> links_;
  CountedVector<Layer> layers_;
  std::size_t live_links_ = 0;  // when it last forgot
};

}  // namespace leapslide
