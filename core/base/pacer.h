// Checks a budget once for every so much work, as reading the clock at each step would be slow.
#pragma once

#include "base/budget.h"

namespace leapslide {

// For one thread. The budget must outlive it.
class Pacer {
 public:
  explicit Pacer(const Budget& budget) : budget_(&budget) {}

  // A unit of work is about one move made, or one cell or word read. Throws LimitError.
  void spend(std::uint64_t work) {
    unchecked_ += work;
    if (unchecked_ < kWorkPerCheck) [[likely]]
      return;
    unchecked_ = 0;
    budget_->check();
  }

 private:
  static constexpr std::uint64_t kWorkPerCheck = 4096;

  const Budget* budget_;
  std::uint64_t unchecked_ = 0;
};

}  // namespace leapslide
