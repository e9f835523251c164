// Limits the indexes by which a family ranks positions. Even the size of a table may take one to
// find, so they are built behind calls that name no budget, such as `Family::space`.
#pragma once

#include "base/budget.h"

namespace leapslide {

// While it lives, the indexes that this thread builds or takes up count against its budget, which
// must outlive them. Scopes nest, and with none there is no limit.
class IndexBudget {
 public:
  // Building any one index may take up to `most_bytes`.
  explicit IndexBudget(Budget& budget, std::uint64_t most_bytes = ~std::uint64_t{0});
  IndexBudget(const IndexBudget&) = delete;
  IndexBudget& operator=(const IndexBudget&) = delete;
  ~IndexBudget();

  static Budget& budget();
  // The bytes that building an index may take just now.
  static std::uint64_t room();

 private:
  Budget& budget_;
  std::uint64_t most_bytes_;
  const IndexBudget* outer_;
};

// What a search may spend on pricing a table that it can do without.
std::uint64_t pricing_bytes(const Budget& budget);

// The result of `price`, or nothing if it needs an index that takes more than `most_bytes` to
// build. Throws LimitError only if the time is up or the job is cancelled.
template <class Price>
auto price_within(std::uint64_t most_bytes, const Price& price)
    -> std::optional<decltype(price())> {
  const IndexBudget narrower(IndexBudget::budget(), most_bytes);
  try {
    return price();
  } catch (const LimitError&) {
    IndexBudget::budget().check();
    return std::nullopt;
  }
}

}  // namespace leapslide
