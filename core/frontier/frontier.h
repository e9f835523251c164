// A breadth-first walk in passes, each of which goes through the depths in order and puts off the
// positions whose f = depth + heuristic is above its limit. The heuristic is consistent, so a
// position is expanded once, at its true depth. And moves can be taken back, so a child that was
// met before is at its own depth or at one of the two before it.
//
// Children are not looked up as they are made. They are written to parts by their hash, and then
// each part is rid of its repeats in a table that fits the cache. So all threads record at once,
// and the parts may lie on disk.
#pragma once

#include "base/key_set.h"
#include "frontier/layer.h"

namespace leapslide {

// Throws LimitError, after which it can only be destroyed.
class Frontier {
 public:
  Frontier(const SetWalker& walker, Budget& budget);

  struct Advance {
    std::uint64_t expanded = 0, deferred = 0;  // positions
    Distance least_deferred = kInfinite;       // their least f
    SetWalker::Sets goals;                     // among those expanded
  };
  // Expands what is new at the next depth and has an f of at most `limit`.
  Advance advance(Distance limit = kInfinite);
  Distance next_depth() const { return depth_; }
  bool pass_is_over() const { return candidates_->empty() && depth_ >= depths_.size(); }
  void begin_next_pass() { depth_ = 0; }

  // The positions that have been expanded at a depth.
  const Layer& expanded_at(Distance depth) const { return *depths_[depth].expanded; }
  // For a walk of one pass, whose path is not wanted.
  void forget_old_layers();

 private:
  struct Depth {
    std::unique_ptr<Layer> expanded, deferred;
  };
  struct alignas(64) Worker {
    Worker(const SetWalker& model, Budget& budget);

    std::unique_ptr<SetWalker> walker;
    // One part's keys. Beside each are its new members, and then those that were expanded before.
    KeySet table;
    SetWalker::Sets buffer, parents;
    SetWalker::Expansion expansion;
    Buffer<Layer::Page> pages;  // for each part of the next candidates
    std::vector<Layer::Fill> fills;
    Advance done;
  };

  void gather(std::size_t part, Worker& worker);
  void expand(std::size_t part, Distance limit, Depth& depth, Layer& next, Worker& worker) const;
  static void write_children(Worker& worker, Layer& next);
  std::unique_ptr<Layer> make_layer(unsigned part_bits);
  std::unique_ptr<Layer> make_candidates(std::uint64_t expected_bytes);
  void flush(Layer& next);

  Budget& budget_;
  ChunkStore store_;
  Reservation pages_;
  std::deque<Worker> workers_;
  std::vector<Depth> depths_;
  std::unique_ptr<Layer> candidates_;  // for the next depth
  Distance depth_ = 0;
};

}  // namespace leapslide
