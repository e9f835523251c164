#include "solver/demand.h"

#include "base/subsets.h"
#include "puzzle/index_budget.h"
#include "retrograde/sizing.h"
#include "solver/families.h"

namespace leapslide {
namespace {

constexpr std::size_t kMostAccounts = 4096;  // a server may meet any number of puzzles
// Counting a table's ranks can take a while, so it waits for this many nodes or searches.
constexpr std::uint64_t kNodesWorthPricing = 200'000, kSearchesWorthPricing = 32;
constexpr double kNodesInATenthOfASecond = 300'000;

}  // namespace

void Demand::add(const std::string& table, std::uint64_t nodes) {
  const std::lock_guard lock(mutex_);
  if (accounts_.size() == kMostAccounts) accounts_.clear();
  Account& account = accounts_[table];
  account.spent += kNodesToBegin + nodes;
  ++account.searches;
}

bool Demand::claim(const std::string& table, std::uint64_t bytes, const Budget& budget) {
  std::unique_lock lock(mutex_);
  const auto found = accounts_.find(table);
  if (found == accounts_.end()) return false;
  if (found->second.spent < kNodesWorthPricing && found->second.searches < kSearchesWorthPricing)
    return false;
  std::optional<Price> price = found->second.price;
  if (!price) {
    lock.unlock();
    price = price_within(pricing_bytes(budget), [&] { return price_of(table); });
    if (!price) return false;
    lock.lock();
  }
  Account& account = accounts_[table];
  account.price = price;
  const bool quick =
      budget.seconds() == 0 || price->nodes < budget.seconds() * kNodesInATenthOfASecond;
  if (account.spent < price->nodes || price->bytes > bytes || !quick) return false;
  account.spent = 0;
  return true;
}

Demand::Price Demand::price_of(const std::string& table) {
  const std::unique_ptr<Space> space = space_of(table);
  if (!space) return {kCountless, kCountless};
  return {space->cost(), Sizing(*space).bytes_in_memory()};
}

}  // namespace leapslide
