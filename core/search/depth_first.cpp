#include "search/depth_first.h"

#include <cassert>
#include <utility>

namespace leapslide {
namespace {

constexpr std::uint64_t kNodesPerReport = 4096;

}  // namespace

DepthFirst::DepthFirst(const SearchState& start, Search& search, Reporter reporter)
    : state_(start.clone()),
      search_(search),
      weight_(search.weight),
      reporter_(std::move(reporter)),
      pacer_(search.budget),
      held_(search.budget, start.bytes() + start.max_moves() * sizeof(Branch)),
      path_(search.budget),
      levels_(search.budget),
      branches_(search.budget),
      moves_(start.max_moves()),
      heuristics_(start.max_moves()) {
  if (start.transposes_often()) transpositions_.emplace(*state_, search.budget);
}

DepthFirst::~DepthFirst() {
  search_.expanded += expanded_ - reported_;
  if (transpositions_) search_.stored = std::max(search_.stored, transpositions_->most_stored());
}

void DepthFirst::begin(std::span<const Move> prefix, Distance threshold, Distance max_depth) {
  while (!path_.empty()) step_back();
  for (const Move move : prefix) state_->apply(path_.emplace_back(move));
  levels_.clear();
  branches_.clear();
  if (transpositions_) transpositions_->next_pass();
  root_depth_ = prefix.size();
  threshold_ = threshold;
  next_threshold_ = kInfinite;
  max_depth_ = max_depth;
  unvisited_h_ = 0;
}

DepthFirst::Stop DepthFirst::resume() {
  Stop stop = Stop::kRunning;
  while (stop == Stop::kRunning) stop = step();
  return stop;
}

[[gnu::flatten]] DepthFirst::Stop DepthFirst::step() {
  Stop stop = visit();
  if (stop == Stop::kRunning && !take_next_branch()) stop = Stop::kDone;
  if (stop != Stop::kRunning || expanded_ - reported_ == kNodesPerReport) [[unlikely]] {
    if (!report() && stop == Stop::kRunning) stop = Stop::kInterrupted;
  }
  return stop;
}

bool DepthFirst::report() { return reporter_(expanded_ - std::exchange(reported_, expanded_)); }

DepthFirst::Stop DepthFirst::visit() {
  const Distance h = std::exchange(unvisited_h_, kInfinite);
  if (h == kInfinite) return Stop::kRunning;
  if (h == 0 && state_->at_goal()) return Stop::kGoal;
  if (path_.size() == max_depth_) return Stop::kMaxDepth;
  if (!transpositions_ || transpositions_->enter(path_.size())) expand();
  return Stop::kRunning;
}

// Backtracks to the deepest node that has a branch left, and takes that. False if none has.
bool DepthFirst::take_next_branch() {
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
    if (path_.size() + 1 + branch.h > threshold_) continue;  // the threshold has been lowered
    state_->apply(path_.emplace_back(branch.move));
    unvisited_h_ = branch.h;
    return true;
  }
  return false;
}

// Stacks the children whose f is within the threshold, so that the least h is tried first.
void DepthFirst::expand() {
  assert(path_.size() == root_depth_ + levels_.size() && "each node above this one has a level");
  const std::size_t first = branches_.size();
  levels_.push_back({first, expanded_++});
  const Distance g = path_.size() + 1;
  const std::size_t children =
      state_->children(path_.empty() ? nullptr : &path_.back(), moves_.data(), heuristics_.data());
  pacer_.spend(children);
  for (std::size_t child = children; child-- > 0;) {
    Distance h = heuristics_[child];
    if (h == kInfinite) continue;
    if (!weight_.is_one()) [[unlikely]]
      h = weight_.times(h);
    if (const Distance f = g + h; f > threshold_) {
      next_threshold_ = std::min(next_threshold_, f);
      continue;
    }
    branches_.push_back({moves_[child], h});
    for (auto at = branches_.size() - 1; at > first && branches_[at - 1].h < h; --at) {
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
