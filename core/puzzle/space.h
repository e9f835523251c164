// What a family gives the retrograde BFS: positions, or abstractions of them, numbered by rank.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "base/bits.h"
#include "puzzle/table.h"

namespace leapslide {

// Some of a group of 64 neighbouring ranks: 64 * group + i for each bit i of `members`. A space
// whose moves act alike on neighbours can move a whole set at once; others take its members singly.
struct RankSet {
  std::uint64_t group;
  Word members;

  static constexpr RankSet of(Rank rank) { return {rank / 64, bit(rank % 64)}; }
  constexpr Rank rank(unsigned member) const { return group * 64 + member; }
};

// Collects ranks and hands them on in batches, so that the receiver can overlap its cache misses.
class RankSink {
 public:
  virtual ~RankSink() = default;

  // Duplicates are harmless, and an empty set is dropped without a branch.
  void add(RankSet set) {
    batch_[size_] = set;
    size_ += set.members != 0;
    if (size_ == batch_.size()) [[unlikely]]
      flush();
  }
  void add(Rank rank) { add(RankSet::of(rank)); }

  void flush() {
    receive({batch_.data(), size_});
    size_ = 0;
  }

 protected:
  virtual void receive(std::span<const RankSet> batch) = 0;

 private:
  std::array<RankSet, 512> batch_;
  std::uint32_t size_ = 0;
};

// Generating this many ranks usually takes as long as a search's node.
inline constexpr Rank kGeneratedPerNode = 8;

// Cheap to make, and safe to share between threads.
class Space {
 public:
  virtual ~Space() = default;

  virtual TableSpec spec() const = 0;
  // What the table holds, as phrases for people. No file stores them, so they are free to change.
  virtual std::vector<Message> description() const { return {}; }
  virtual Rank size() const = 0;
  // True if so few ranks are solvable that they are better listed than indexed.
  virtual bool sparse() const { return false; }
  // The values that its table will have; for a sparse one, a cautious guess.
  virtual Rank entries() const { return size(); }
  // The nodes that a search expands in the time that it takes to generate the table.
  virtual std::uint64_t cost() const { return sparse() ? entries() : size() / kGeneratedPerNode; }
  // True if every move changes the distance by exactly one, and the table is to keep one bit for
  // each rank; see `read_grade`. The size must be a multiple of 8, and distances below 255.
  virtual bool graded() const { return false; }
  // If above 1, the table keeps only the least distance of each so many neighbouring ranks.
  virtual Rank ranks_per_value() const { return 1; }
  // Whether its table is, in either way, less than its distances.
  bool condensed() const { return graded() || ranks_per_value() > 1; }
  Rank stored_values() const { return size() / (graded() ? 8 : ranks_per_value()); }
  // Roughly, once packed.
  virtual std::uint64_t stored_bytes() const { return entries() / (graded() ? 8 : 3); }
  virtual std::uint64_t positions() const { return size(); }
  // Ranks that are certain to be solvable, by which a build knows the least disk that it needs.
  virtual Rank least_solvable() const { return 0; }
  // The members of a group that stand for two positions, as mirror images may share a rank.
  virtual Word doubled(std::uint64_t /*group*/) const { return 0; }
  unsigned images(Rank rank) const { return 1 + has_bit(doubled(rank / 64), rank % 64); }

  virtual void goals(RankSink& sink) const = 0;
  // Adds every rank from which one move leads into `frontier`.
  virtual void predecessors(std::span<const RankSet> frontier, RankSink& sink) const = 0;

  // The forward view, by which a table is proved: it should not lean on `predecessors`.
  // A rank that stands for no position is no goal and has no successors.
  virtual bool is_goal(Rank rank) const = 0;
  virtual void successors(Rank rank, std::vector<Rank>& out) const = 0;  // appends

  // Appends one of the rank's images in the family's notation; false if it stands for none. The
  // text has no user's words in it, and nothing that CSV or JSON would have to escape.
  virtual bool write(Rank rank, unsigned image, std::string& out) const = 0;

  std::vector<std::string> notations(Rank rank) const {
    std::vector<std::string> all(images(rank));
    for (unsigned image = 0; image < all.size(); ++image) {
      if (!write(rank, image, all[image])) return {};
    }
    return all;
  }
};

}  // namespace leapslide
