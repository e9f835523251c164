#include "base/parallel.h"

#include <sched.h>

#include <atomic>
#include <future>
#include <vector>

namespace leapslide {

unsigned core_count() {
  // std::thread::hardware_concurrency ignores the affinity that containers and Slurm set.
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void parallel_for(std::size_t size, unsigned threads,
                  const std::function<void(std::size_t, unsigned)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&](unsigned worker) {
    try {
      for (std::size_t index = next++; index < size; index = next++) work(index, worker);
    } catch (...) {
      next = size;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  for (unsigned worker = 1; worker < threads && worker < size; ++worker) {
    helpers.push_back(std::async(std::launch::async, drain, worker));
  }
  drain(0);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace leapslide
