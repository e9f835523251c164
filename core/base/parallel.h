#pragma once

#include <cstddef>
#include <functional>

namespace leapslide {

// The number of cores that this process may use, by its affinity and its cgroups' CPU quota.
unsigned core_count();

// Calls `work(index, worker)` once for each index below `size`, on up to `threads` threads.
// `worker` is below `threads` and names the calling thread. The first exception ends the loop
// and is thrown again here.
void parallel_for(std::size_t size, unsigned threads,
                  const std::function<void(std::size_t index, unsigned worker)>& work);

}  // namespace leapslide
