// A vector whose memory is counted against a budget.
#pragma once

#include <vector>

#include "base/budget.h"

namespace leapslide {

template <class T>
class BudgetAllocator {
 public:
  using value_type = T;

  explicit BudgetAllocator(Budget& budget) : budget_(&budget) {}
  template <class Other>
  BudgetAllocator(const BudgetAllocator<Other>& other) : budget_(&other.budget()) {}

  T* allocate(std::size_t size) {
    budget_->take(std::uint64_t{size} * sizeof(T));
    return std::allocator<T>().allocate(size);
  }
  void deallocate(T* items, std::size_t size) {
    std::allocator<T>().deallocate(items, size);
    budget_->give_back(size * sizeof(T));
  }

  Budget& budget() const { return *budget_; }
  bool operator==(const BudgetAllocator&) const = default;

 private:
  Budget* budget_;
};

// Growing it throws LimitError when the budget is spent.
template <class T>
struct CountedVector : std::vector<T, BudgetAllocator<T>> {
  explicit CountedVector(Budget& budget)
      : std::vector<T, BudgetAllocator<T>>(BudgetAllocator<T>(budget)) {}
};

}  // namespace leapslide
