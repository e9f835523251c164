// The best of the ranks that it is offered: so many, or else all that tie for the first place.
#pragma once

#include <algorithm>
#include <utility>

#include "base/bits.h"
#include "base/counted_vector.h"
#include "base/pacer.h"
#include "puzzle/table.h"

namespace leapslide {

class alignas(64) Shortlist {
 public:
  struct Candidate {
    Word priority;  // the least comes first, and of equals the lower rank
    Rank rank;
    Distance distance;
  };

  Shortlist(std::size_t places, Budget& budget) : places_(places), pacer_(budget), best_(budget) {}

  Word worst_wanted() const { return worst_wanted_; }

  // Of equal priority, the lower rank must be offered first.
  void offer(Candidate candidate) {
    if (candidate.priority > worst_wanted_) return;
    if (places_ == 0 && std::exchange(worst_wanted_, candidate.priority) != candidate.priority) {
      best_.clear();
    }
    best_.push_back(candidate);
    if (best_.size() == 2 * places_) trim();
  }

  void merge(const Shortlist& other) {
    best_.insert(best_.end(), other.best_.begin(), other.best_.end());
  }

  std::span<const Candidate> close() {
    if (places_ != 0 && best_.size() > places_) trim();
    std::ranges::sort(best_, Order{&pacer_});
    while (places_ == 0 && !best_.empty() && best_.back().priority != best_.front().priority) {
      best_.pop_back();
    }
    return best_;
  }

 private:
  // Sorting millions takes long enough to pass a time limit.
  struct Order {
    bool operator()(const Candidate& one, const Candidate& other) const {
      pacer->spend(1);
      return std::pair(one.priority, one.rank) < std::pair(other.priority, other.rank);
    }
    Pacer* pacer;
  };

  void trim() {
    std::ranges::nth_element(best_, best_.begin() + places_ - 1, Order{&pacer_});
    best_.resize(places_);
    worst_wanted_ = best_.back().priority - 1;
  }

  std::size_t places_;
  Pacer pacer_;
  CountedVector<Candidate> best_;
  Word worst_wanted_ = ~Word{0};
};

}  // namespace leapslide
