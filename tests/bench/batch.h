// Times `query batch` on the standard tables.
#pragma once

#include <functional>

#include "tests/bench/bench.h"

namespace leapslide::bench {

// A line for each case.
Words each(const Cases& cases, const std::function<std::string(const Case&)>& write);

// The seconds a line, from the start of the process to its exit, with `lines` repeated until
// there are `at_least` so many. Checks the answers against the cases and the rivals.
double time_batch(Bench& bench, const Cases& cases, const Words& lines, const Words& options,
                  std::size_t at_least = 40'000);

// A row against the baseline's mean time on these cases, and one against a peer's if it has a
// target.
void report_batch(Bench& bench, const std::string& job, const Cases& cases, double seconds,
                  double baseline_target = 0, double peer_target = 0);

}  // namespace leapslide::bench
