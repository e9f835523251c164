// A*'s queue: a bucket for each cost, and within it for each bound.
#pragma once

#include <map>

#include "base/counted_vector.h"
#include "search/node_store.h"

namespace leapslide {

class OpenList {
 public:
  struct Entry {
    NodeStore::Node node;
    Distance depth;  // if the node's is less by now, a later entry has replaced this one
  };

  explicit OpenList(Budget& budget) : budget_(&budget) {}

  bool empty() const { return tiers_.empty(); }
  std::uint64_t least_cost() const { return tiers_.begin()->first; }

  void push(std::uint64_t cost, Distance bound, Entry entry) {
    Tier& tier = tiers_.try_emplace(cost, *budget_).first->second;
    bound = std::min(bound, kFarthest);
    while (tier.size() <= bound) tier.emplace_back(*budget_);
    tier[bound].push_back(entry);
  }

  // Takes up to `most` entries of the least cost: those nearest the goal, and of those the newest.
  void pop(std::size_t most, std::vector<Entry>& out) {
    out.clear();
    for (CountedVector<Entry>& bucket : tiers_.begin()->second) {
      const std::size_t taken = std::min(most - out.size(), bucket.size());
      out.insert(out.end(), bucket.rbegin(), bucket.rbegin() + taken);
      bucket.resize(bucket.size() - taken);
      if (!bucket.empty()) return;
    }
    tiers_.erase(tiers_.begin());
  }

 private:
  static constexpr Distance kFarthest = 255;  // greater bounds share its bucket
  using Tier = CountedVector<CountedVector<Entry>>;

  Budget* budget_;
  std::map<std::uint64_t, Tier> tiers_;
};

}  // namespace leapslide
