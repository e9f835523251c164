// Reads a table that need not be in memory: a rank at a time, or by ranges.
#pragma once

#include <functional>

#include "base/bits.h"
#include "puzzle/table.h"

namespace leapslide {

struct RankRange {
  Rank begin, end;  // the end is not in it
};

// Neighbouring values of a table.
struct TablePart {
  std::span<const std::uint8_t> values;
  std::span<const Rank> ranks;  // of each value, if the table is sparse
  unsigned width;
  Rank first;  // of the first value, if it is dense

  static TablePart of(const Table& table);

  std::size_t size() const { return values.size() / width; }
  Rank rank(std::size_t index) const { return ranks.empty() ? first + index : ranks[index]; }
  TablePart within(RankRange range) const;

  // Calls `visit(rank, distance)` for each rank that is from `least` to `most` moves from the goal.
  template <class Visit>
  void for_each(const Visit& visit, Distance least = 0, Distance most = kInfinite - 1) const {
    std::size_t index = 0;
    if (width == 1 && least <= std::min(most, kDeepestInAByte)) {
      for (; index + 64 <= values.size(); index += 64) {
        const Word wanted =
            bytes_between(&values[index], least + 1, std::min(most, kDeepestInAByte) + 1);
        for (const unsigned at : Ones(wanted))
          visit(rank(index + at), Distance{values[index + at]} - 1);
      }
    }
    for (const std::size_t end = size(); index < end; ++index) {
      const Distance distance = read_value(values.data(), index, width);
      if (least <= distance && distance <= most) visit(rank(index), distance);
    }
  }
};

// For one thread. Throws DatabaseError on damage.
class TableReader {
 public:
  using Visitor = std::function<void(const TablePart&)>;

  virtual ~TableReader() = default;
  virtual std::unique_ptr<TableReader> clone() const = 0;  // for another thread

  virtual Distance at(Rank rank) = 0;
  // Shows the values of these ranks, ascending.
  virtual void scan(RankRange range, const Visitor& visit) = 0;
  // The rank that lies about `values` stored values after `rank`. A sparse table skips the ranks
  // that it does not list.
  virtual Rank skip(Rank rank, std::uint64_t values) = 0;
};

// Reads a table that is in memory, and must outlive the reader.
std::unique_ptr<TableReader> read_in_memory(const Table& table);

}  // namespace leapslide
