// The positions that BFS or A* has reached, and the expansion that reaches more.
#pragma once

#include <deque>

#include "base/counted_vector.h"
#include "base/key_set.h"
#include "search/search.h"

namespace leapslide {

// A node is a key and one word: its parent and its depth. Moves are not kept; `path_to` finds
// them again, which also undoes any symmetry in the keys.
class NodeStore {
 public:
  using Node = KeySet::Index;
  struct Child {
    Node node;
    Distance depth, bound;
  };
  static constexpr Node kStart = 0;

  // Without `use_bounds`, every child's bound is given as 0.
  NodeStore(const SearchState& start, Search& search, bool use_bounds);
  NodeStore(const NodeStore&) = delete;
  NodeStore& operator=(const NodeStore&) = delete;
  // Enters its size in the search's account, also after a LimitError.
  ~NodeStore();

  void change_heuristic(const SearchState& start);

  Node size() const { return nodes_.size(); }
  const Word* key(Node node) const { return nodes_.key(node); }
  Node parent(Node node) const { return static_cast<Node>(*nodes_.extra(node)); }
  Distance depth(Node node) const { return *nodes_.extra(node) >> 32; }

  // How many nodes to expand at once: enough to overlap cache misses and occupy the threads,
  // yet so few beside `done` that little is wasted when one of them is a goal.
  std::size_t batch_size(std::uint64_t done) const {
    return std::clamp<std::size_t>(done / 16, 1, largest_batch_);
  }

  // Returns a goal among `parents`. Failing that, it records their children, and `children`
  // lists those that are new or now have a shorter path. The threads change nothing but speed.
  std::optional<Node> expand(std::span<const Node> parents);
  std::span<const Child> children() const { return children_; }

  std::vector<Move> path_to(Node node) const;

 private:
  struct Candidate {
    Word hash;
    Node parent;
    Distance bound;
  };
  struct alignas(64) Worker {
    explicit Worker(Budget& budget) : pacer(budget), held(budget) {}

    Pacer pacer;
    Reservation held;
    std::vector<std::unique_ptr<SearchState>> states;  // one for each parent in flight
    std::vector<Move> moves;
    Buffer<Word> keys;
    std::vector<Word> hashes;
    std::vector<Distance> bounds;
  };
  // What a part of a batch has led to.
  struct alignas(64) Share {
    explicit Share(Budget& budget) : candidates(budget), candidate_keys(budget) {}

    CountedVector<Candidate> candidates;
    CountedVector<Word> candidate_keys;
    std::optional<Node> goal;
  };

  void equip(Worker& worker, std::size_t parents) const;
  void generate(std::span<const Node> parents, Worker& worker, Share& share) const;
  void record(const Share& share);

  std::unique_ptr<SearchState> start_;
  Search& search_;
  bool use_bounds_;
  std::size_t key_words_;
  KeySet nodes_;
  Pacer pacer_;
  std::uint64_t parent_bytes_;  // the most that one parent's children take until they are recorded
  std::size_t largest_batch_;
  std::deque<Worker> workers_;
  std::vector<Share> shares_;
  CountedVector<Child> children_;
};

}  // namespace leapslide
