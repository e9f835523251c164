#include "puzzle/sweep.h"

#include <mutex>

#include "base/parallel.h"

namespace leapslide {

void Sweep::run(TableReader& table, Budget& budget,
                const std::function<void(const Share&)>& work) const {
  // Large enough that taking the lock costs little, and small enough that the text which an export
  // makes of one share stays in the cache.
  constexpr std::uint64_t kShareValues = 1 << 14;
  const auto end_of_share = [&](TableReader& reader, Rank begin) {
    return std::min(every_rank ? begin + kShareValues : reader.skip(begin, kShareValues),
                    range.end);
  };
  if (range.begin >= range.end) return;
  const unsigned threads =
      one_thread || end_of_share(table, range.begin) == range.end ? 1 : budget.threads();
  std::vector<std::unique_ptr<TableReader>> others(threads - 1);
  for (std::unique_ptr<TableReader>& other : others) other = table.clone();

  std::mutex mutex;
  Rank next = range.begin;
  std::uint64_t shares = 0;
  parallel_for(threads, threads, [&](std::size_t /*index*/, unsigned worker) {
    TableReader& own = worker == 0 ? table : *others[worker - 1];
    try {
      for (std::unique_lock lock(mutex); next < range.end; lock.lock()) {
        budget.report(
            {.table = name, .done = next - range.begin, .total = range.end - range.begin});
        const Share share{own, {next, end_of_share(own, next)}, shares++, worker};
        next = share.range.end;
        lock.unlock();
        work(share);
      }
    } catch (...) {
      const std::lock_guard lock(mutex);
      next = range.end;
      throw;
    }
  });
}

}  // namespace leapslide
