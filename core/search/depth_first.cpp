#include "search/depth_first.h"

#include <utility>

namespace leapslide {
namespace {

constexpr std::uint64_t kPulseNodes = 4096;

}  // namespace

DepthFirst::DepthFirst(const SearchState& start, Search& search, Pulse pulse)
    : state_(start.clone()),
      search_(search),
      pulse_(std::move(pulse)),
      pacer_(search.budget),
      held_(search.budget, start.bytes() + start.max_moves() * sizeof(Branch)),
      path_(search.budget),
      levels_(search.budget),
      branches_(search.budget),
      moves_(start.max_moves()),
      bounds_(start.max_moves()) {
  if (start.transposes_often()) transpositions_.emplace(*state_, search.budget);
}

DepthFirst::~DepthFirst() {
  search_.expanded += expanded_ - reported_;
  if (transpositions_) search_.stored = std::max(search_.stored, transpositions_->most_stored());
}

void DepthFirst::begin(std::span<const Move> prefix, Distance limit, Distance deepest) {
  while (!path_.empty()) step_back();
  for (const Move move : prefix) state_->apply(path_.emplace_back(move));
  levels_.clear();
  branches_.clear();
  if (transpositions_) transpositions_->next_pass();
  root_depth_ = prefix.size();
  limit_ = limit;
  next_limit_ = kInfinite;
  deepest_ = deepest;
  unvisited_ = 0;
}

DepthFirst::Stop DepthFirst::resume() {
  Stop stop = Stop::kNotYet;
  while (stop == Stop::kNotYet) stop = step();
  return stop;
}

[[gnu::flatten]] DepthFirst::Stop DepthFirst::step() {
  Stop stop = visit();
  if (stop == Stop::kNotYet && !move_on()) stop = Stop::kDone;
  if (stop != Stop::kNotYet || expanded_ - reported_ == kPulseNodes) [[unlikely]] {
    if (!pulse() && stop == Stop::kNotYet) stop = Stop::kInterrupted;
  }
  return stop;
}

bool DepthFirst::pulse() { return pulse_(expanded_ - std::exchange(reported_, expanded_)); }

DepthFirst::Stop DepthFirst::visit() {
  const Distance bound = std::exchange(unvisited_, kInfinite);
  if (bound == kInfinite) return Stop::kNotYet;
  if (bound == 0 && state_->at_goal()) return Stop::kGoal;
  if (path_.size() == deepest_) return Stop::kDeepest;
  if (!transpositions_ || transpositions_->enter(path_.size())) expand();
  return Stop::kNotYet;
}

// Takes the deepest branch that is left. False if none is.
bool DepthFirst::move_on() {
  while (!levels_.empty()) {
    if (path_.size() == root_depth_ + levels_.size()) step_back();  // to the top level's node
    if (branches_.size() == levels_.back().first_branch) {
      if (transpositions_)
        transpositions_->leave(path_.size(), expanded_ - levels_.back().expanded_before);
      levels_.pop_back();
      continue;
    }
    const Branch branch = branches_.back();
    branches_.pop_back();
    if (path_.size() + 1 + branch.bound > limit_) continue;  // the limit has been lowered
    state_->apply(path_.emplace_back(branch.move));
    unvisited_ = branch.bound;
    return true;
  }
  return false;
}

// Stacks the children within the limit so that the lowest bound is tried first.
void DepthFirst::expand() {
  const std::size_t first = branches_.size();
  levels_.push_back({first, expanded_++});
  const Distance depth = path_.size() + 1;
  const std::size_t children =
      state_->children(path_.empty() ? nullptr : &path_.back(), moves_.data(), bounds_.data());
  pacer_.spend(children);
  for (std::size_t child = children; child-- > 0;) {
    const Distance bound = bounds_[child];
    if (bound == kInfinite) continue;
    if (depth + bound > limit_) {
      next_limit_ = std::min(next_limit_, depth + bound);
      continue;
    }
    branches_.push_back({moves_[child], bound});
    for (auto at = branches_.size() - 1; at > first && branches_[at - 1].bound < bound; --at) {
      pacer_.spend(1);
      std::swap(branches_[at], branches_[at - 1]);
    }
  }
}

void DepthFirst::step_back() {
  state_->undo(path_.back());
  path_.pop_back();
}

}  // namespace leapslide
