// Turns a dense table's journal, which is ordered by distance, into its runs, ordered by rank.
#pragma once

#include "build/journal.h"
#include "retrograde/rank_units.h"
#include "store/writer.h"

namespace leapslide {

using Runs = std::vector<std::string>;

inline const Space* condenser_of(const Space& space) {
  return space.condensed() ? &space : nullptr;
}

// Only a few chunks of the table are in memory at a time.
class Assembly {
 public:
  // `table` has its census but no values. It and `journal` must outlive this.
  // `condenser` is its space if it is to be stored condensed, else null.
  Assembly(const Table& table, const Space* condenser, Journal& journal, Budget& budget,
           RankShare share = {});

  bool finished() const { return next_chunk_ == chunks_; }
  // The share's next runs, ascending. Each is packed, or else condensed and not yet packed.
  // All shares finish after the same number of calls, so the last call may give none.
  Runs next_runs();

 private:
  Runs assemble_chunk(std::uint64_t chunk, unsigned worker);

  const Table& table_;
  const Space* condenser_;
  Journal& journal_;
  Budget& budget_;
  RankShare share_;
  unsigned width_;
  Rank own_ranks_;
  std::uint64_t chunks_, next_chunk_ = 0;
  Reservation held_;
  std::vector<std::vector<std::uint8_t>> values_;  // a chunk for each worker
};

// Adds the table to `writer`. `next_runs` gives what Assembly made of all its runs, ascending.
TableInfo add_assembled(Writer& writer, const Table& table, const Space* condenser,
                        const std::function<Runs()>& next_runs);

}  // namespace leapslide
