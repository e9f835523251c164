#include "solver/plans.h"

#include "puzzle/metric.h"
#include "puzzle/model.h"
#include "solver/replay.h"

namespace leapslide {

std::uint64_t fingerprint_of(const Puzzle& puzzle) {
  const std::string text = writing_of(puzzle).nameless_notation();
  return std::hash<std::string>()(text + std::string(metric_name(puzzle.rules().metric)));
}

std::vector<Move> Plans::recall(const Puzzle& puzzle) const {
  const std::uint64_t fingerprint = fingerprint_of(puzzle);
  std::vector<Move> plan;
  {
    const std::lock_guard lock(mutex_);
    if (const auto found = plans_.find(fingerprint); found != plans_.end()) plan = found->second;
  }
  // It may be for another goal, or other rules.
  return is_solution(puzzle, plan) ? plan : std::vector<Move>();
}

void Plans::remember(const Puzzle& puzzle, std::span<const Move> solution) {
  constexpr std::uint64_t kMostBytes = 8 << 20, kEntryBytes = 128;
  if (const std::vector<Move> old = recall(puzzle); !old.empty() && old.size() <= solution.size())
    return;
  const std::uint64_t fingerprint = fingerprint_of(puzzle);
  const std::lock_guard lock(mutex_);
  for (; bytes_ > kMostBytes; by_age_.pop_front())
    bytes_ -= kEntryBytes + plans_.extract(by_age_.front()).mapped().size() * sizeof(Move);
  const auto [entry, is_new] = plans_.try_emplace(fingerprint);
  if (is_new) by_age_.push_back(fingerprint);
  bytes_ +=
      (is_new ? kEntryBytes : 0) + solution.size_bytes() - entry->second.size() * sizeof(Move);
  entry->second = std::vector(solution.begin(), solution.end());
}

}  // namespace leapslide
