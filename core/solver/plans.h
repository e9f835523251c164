// The solutions that hints have begun. Two searches from neighbouring positions may each send the
// player to the other. But if each hint begins a solution no longer than the rest of the last one,
// the moves left fall with every hint.
#pragma once

#include <leapslide.h>

#include <deque>
#include <mutex>
#include <span>
#include <unordered_map>

namespace leapslide {

// The same for a position whatever its pieces are called.
std::uint64_t fingerprint_of(const Puzzle& puzzle);

// Safe to share between threads. The oldest are forgotten first.
class Plans {
 public:
  // A solution of this puzzle, or else no moves.
  std::vector<Move> recall(const Puzzle& puzzle) const;
  void remember(const Puzzle& puzzle, std::span<const Move> solution);

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::vector<Move>> plans_;  // by fingerprint
  std::deque<std::uint64_t> by_age_;
  std::uint64_t bytes_ = 0;
};

}  // namespace leapslide
