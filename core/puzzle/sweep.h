// Goes through the ranks of a table on all threads.
#pragma once

#include "base/budget.h"
#include "puzzle/table_reader.h"

namespace leapslide {

struct Sweep {
  // The ranks that one call of the work is given.
  struct Share {
    TableReader& table;  // that thread's own
    RankRange range;
    std::uint64_t number;  // the shares are handed out by ascending rank, and count from 0
    unsigned worker;       // below the budget's threads
  };

  std::string_view name;  // of the table, for the progress reports
  RankRange range;
  // Whether the work also visits the ranks that a sparse table does not list. A share is then so
  // many ranks, and not so many stored values.
  bool every_rank = false;
  bool one_thread = false;

  // Throws LimitError, or the first exception of `work`.
  void run(TableReader& table, Budget& budget, const std::function<void(const Share&)>& work) const;
};

}  // namespace leapslide
