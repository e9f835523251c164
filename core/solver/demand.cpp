#include "solver/demand.h"

#include "puzzle/index_budget.h"
#include "solver/families.h"

namespace leapslide {

void Demand::add(const std::string& table, std::uint64_t nodes) {
  constexpr std::size_t kMostAccounts = 4096;  // a server may meet any number of puzzles
  const std::lock_guard lock(mutex_);
  if (accounts_.size() >= kMostAccounts) accounts_.clear();
  Account& account = accounts_[table];
  account.spent += kNodesToBegin + nodes;
  ++account.searches;
}

bool Demand::claim(const std::string& table, std::uint64_t bytes, const Budget& budget) {
  // Measuring a table can take a while, so it waits for this many nodes or searches.
  constexpr std::uint64_t kNodesWorthMeasuring = 200'000, kSearchesWorthMeasuring = 32;
  constexpr double kNodesInATenthOfASecond = 300'000;
  std::unique_lock lock(mutex_);
  const auto found = accounts_.find(table);
  if (found == accounts_.end() || (found->second.spent < kNodesWorthMeasuring &&
                                   found->second.searches < kSearchesWorthMeasuring)) {
    return false;
  }
  lock.unlock();
  const std::optional<TableSize> size = size_of(table, pricing_bytes(budget));
  if (!size || size->bytes_to_generate() > bytes) return false;
  const std::uint64_t cost = size->cost_to_generate;
  if (budget.seconds() != 0 && cost >= budget.seconds() * kNodesInATenthOfASecond) return false;
  lock.lock();
  Account& account = accounts_[table];
  if (account.spent < cost) return false;
  account.spent = 0;
  return true;
}

std::optional<TableSize> Demand::size_of(const std::string& table, std::uint64_t index_bytes) {
  std::unique_lock lock(mutex_);
  if (const Account& known = accounts_[table]; known.size || index_bytes <= known.too_few_bytes) {
    return known.size;
  }
  lock.unlock();
  const std::optional<TableSize> size = price_within(index_bytes, [&] {
    const std::unique_ptr<Space> space = space_of(table);
    return space ? TableSize::of(*space) : TableSize();
  });
  lock.lock();
  Account& account = accounts_[table];
  account.too_few_bytes = index_bytes;
  return account.size = size;
}

}  // namespace leapslide
