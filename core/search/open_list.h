// A*'s priority queue: a bucket for each f, and within that for each h.
#pragma once

#include <map>

#include "base/counted_vector.h"
#include "search/reached_nodes.h"

namespace leapslide {

class OpenList {
 public:
  struct Entry {
    NodeId node;
    Distance g;  // as it was when the node was pushed
  };

  explicit OpenList(Budget& budget) : budget_(&budget) {}

  bool empty() const { return by_f_.empty(); }
  std::uint64_t least_f() const { return by_f_.begin()->first; }

  void push(std::uint64_t f, Distance h, Entry entry) {
    BucketsByH& by_h = by_f_.try_emplace(f, *budget_).first->second;
    h = std::min(h, kLargestH);
    while (by_h.size() <= h) by_h.emplace_back(*budget_);
    by_h[h].push_back(entry);
  }

  // Takes up to `most` entries of the least f. Ties go to the least h, and then to the newest.
  void pop(std::size_t most, std::vector<Entry>& out) {
    out.clear();
    for (Bucket& bucket : by_f_.begin()->second) {
      const std::size_t taken = std::min(most - out.size(), bucket.size());
      out.insert(out.end(), bucket.rbegin(), bucket.rbegin() + taken);
      bucket.resize(bucket.size() - taken);
      if (!bucket.empty()) return;
    }
    by_f_.erase(by_f_.begin());
  }

 private:
  static constexpr Distance kLargestH = 255;  // a greater h shares its bucket
  using Bucket = CountedVector<Entry>;
  using BucketsByH = CountedVector<Bucket>;

  Budget* budget_;
  std::map<std::uint64_t, BucketsByH> by_f_;
};

}  // namespace leapslide
