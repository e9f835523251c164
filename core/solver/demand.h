// What searches have spent for want of each table.
#pragma once

#include <map>
#include <mutex>

#include "puzzle/table_size.h"

namespace leapslide {

// No one easy puzzle is worth a large table, but a batch of them is. Once the searches have spent
// what it costs, generating it at most doubles their time. Safe to share between threads.
class Demand {
 public:
  // Setting a search up takes about as long as this many nodes.
  static constexpr std::uint64_t kNodesToBegin = 100;

  void add(const std::string& table, std::uint64_t nodes);  // of one search

  // True, for one caller, if the table has been paid for, takes at most `bytes`, and would cost a
  // job with this budget little of its time. Its account then starts again.
  bool claim(const std::string& table, std::uint64_t bytes, const Budget& budget);

  // Nothing if measuring it needs an index of more than `index_bytes`.
  std::optional<TableSize> size_of(const std::string& table, std::uint64_t index_bytes);

 private:
  struct Account {
    std::uint64_t spent = 0, searches = 0;
    std::optional<TableSize> size;
    std::uint64_t too_few_bytes = 0;  // for its index
  };

  std::mutex mutex_;
  std::map<std::string, Account> accounts_;
};

}  // namespace leapslide
