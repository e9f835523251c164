// Goes through the ranks of a table on all threads.
#pragma once

#include "base/budget.h"
#include "puzzle/table_reader.h"

namespace leapslide {

struct Sweep {
  // One thread's turn.
  struct Share {
    TableReader& table;  // that thread's own
    RankRange range;
    std::uint64_t number;  // the shares are handed out by ascending rank, and count from 0
    unsigned worker;       // below the budget's threads
  };

  std::string_view name;  // of the table, for the progress reports
  RankRange range;
  // Whether the work goes to the ranks that a sparse table leaves out as well.
  bool every_rank = false;
  bool one_thread = false;

  // Throws LimitError, or the first exception of `work`.
  void run(TableReader& table, Budget& budget, const std::function<void(const Share&)>& work) const;
};

}  // namespace leapslide
