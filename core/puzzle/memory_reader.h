#pragma once

#include "puzzle/table.h"

namespace leapslide {

// Reads a table that is in memory, and must outlive this.
class MemoryReader final : public TableReader {
 public:
  explicit MemoryReader(const Table& table) : table_(table) {}

  Distance at(Rank rank) override { return table_.at(rank); }

  void scan(Rank begin, Rank end, const Visitor& visit) override {
    for (std::size_t index = 0; index < table_.values.size() / table_.width; ++index) {
      const Rank rank = table_.sparse ? table_.ranks[index] : index;
      const Distance distance = read_value(table_.values.data(), index, table_.width);
      if (begin <= rank && rank < end && distance != kInfinite) visit(rank, distance);
    }
  }

 private:
  const Table& table_;
};

}  // namespace leapslide
