// Beam search: breadth first, but of each layer only the nodes that rank best are kept.
#pragma once

#include "anytime/tallies.h"
#include "anytime/trail.h"
#include "base/key_set.h"

namespace leapslide {

// It also keeps to a known solution, so that it can set out from any point of that, and cut a part
// of it short by rejoining it. The threads change nothing but the speed.
class Beam {
 public:
  struct Plan {
    std::size_t width;      // the most that `advance` will be asked for
    unsigned crowding = 1;  // times the guide's
    // Ranks nodes by their moves since the known solution, and not by the guide. That makes it the
    // neighbourhood search of Nakhost and Müller.
    bool stays_near = false;
    Word salt = 0;              // breaks ties
    std::vector<Move> opening;  // the moves to where it starts
  };

  // `known` may be empty. Throws LimitError, as `advance` does, after which it is of no more use.
  Beam(const Guide& guide, Plan plan, std::vector<Move> known, Budget& budget);
  // About what it takes for each unit of width.
  static std::uint64_t bytes_per_node(const Guide& guide);

  // Expands the layer, and keeps about `width` children. Returns a solution if it has come upon one
  // that is shorter than `ceiling`.
  std::optional<std::vector<Move>> advance(std::size_t width, Distance ceiling);

  bool is_over() const { return layer_.empty(); }
  bool has_dropped_nodes() const { return has_dropped_nodes_; }
  Distance depth() const { return depth_; }
  std::vector<Move> path_to(const Guide::Child& child) const;  // of the layer
  // The layer that `advance` will expand, and the nodes of the one that it has expanded.
  std::span<const Guide::Child> layer() const { return layer_; }
  std::span<const Score> ranks() const { return ranks_; }
  const Guide::Byte* parent(std::size_t index) const { return &parents_[index * node_bytes_]; }

 private:
  // A child that is a goal, or lies on the known solution.
  struct Junction {
    Distance moves_to_go = kInfinite;
    std::size_t index = 0;
  };
  // The unseen children of a part of the layer.
  struct alignas(64) Share {
    explicit Share(Budget& budget) : children(budget), ranks(budget), alike(budget) {}

    CountedVector<Guide::Child> children;
    CountedVector<Score> ranks;
    CountedVector<Guide::LookAlike> alike;
    Junction junction;
  };
  // One thread's guide, and the children whose table entries are on their way to the cache.
  struct alignas(64) Worker {
    std::unique_ptr<Guide> guide;
    std::vector<Guide::Child> children;
    std::vector<Guide::LookAlike> alike;
  };

  void mark_known_solution();
  void play_opening(Guide& guide, Guide::Byte* node);
  Worker& worker_at(unsigned index);
  void expand(std::size_t begin, std::size_t end, Distance moves_left, Worker& worker,
              Share& share);
  void rank_unseen(std::size_t children, Worker& worker, Share& share) const;
  Distance moves_to_go(const Guide::Child& child) const;
  Score cutoff_for(std::size_t wanted, std::span<const Share> shares);
  void keep_best(std::size_t width, std::span<Share> shares);

  const Guide& guide_;
  const Plan plan_;
  const std::vector<Move> known_;
  Budget& budget_;
  const std::size_t node_bytes_, capacity_;
  const std::span<const Score> crowding_;
  Reservation held_;
  KeySet on_known_;  // each hash along it, with the moves still to go
  SeenPositions seen_;
  LookAlikeCounts look_alikes_;
  Trail trail_;
  Buffer<Guide::Byte> parents_, nodes_;
  std::vector<Guide::Child> layer_;
  std::vector<Score> ranks_, sample_;
  std::vector<Worker> workers_;
  std::vector<Share> shares_;
  Distance depth_;
  double repeats_ = 1;  // children for each distinct one, in the last layer
  bool has_dropped_nodes_ = false;
};

}  // namespace leapslide
