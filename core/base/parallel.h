#pragma once

#include <cstddef>
#include <functional>

namespace leapslide {

// Calls `work(index, worker)` once for each index below `size`, on up to `threads` threads.
// `worker` is below `threads` and names the calling thread. The first exception ends the loop
// and is thrown again here. Loops may nest or run at once, and need no thread but the caller's.
void parallel_for(std::size_t size, unsigned threads,
                  const std::function<void(std::size_t index, unsigned worker)>& work);

}  // namespace leapslide
