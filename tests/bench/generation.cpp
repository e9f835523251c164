// Generating tables: states a second against the baseline's, memory and file size.
#include <fmt/core.h>

#include "base/message.h"
#include "cli/text.h"
#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

Outcome time_build(Bench& bench, const Words& what, double states, double target) {
  Outcome outcome = bench.build("fresh.lmdb", what + Words{"--threads", "2"});
  const double rate = states / outcome.seconds;
  Row row{fmt::format("`pdbgen build {}`, two threads", cli::join(what, " ")),
          fmt::format("{}, {:.0f} M states/s", readable_seconds(outcome.seconds), rate / 1e6)};
  if (const Rival* baseline = bench.baseline()) {
    const Answer theirs = total(bench.ask(*baseline, huarong_cases(bench)));
    const double their_rate = static_cast<double>(theirs.states) / theirs.seconds;
    row = {row.job, row.ours, fmt::format("baseline {:.2f} M states/s", their_rate / 1e6),
           rate / their_rate, target};
  }
  bench.report(row);
  return outcome;
}

void report_size(Bench& bench, const std::string& job, std::uint64_t bytes, std::uint64_t most) {
  bench.report({job, readable_size(bytes), "at most " + readable_size(most),
                static_cast<double>(most) / static_cast<double>(bytes), 1});
}

const Group kHuarong("build", Group::kQuick, [](Bench& bench) {
  constexpr double kLayouts = 29'334'498;
  constexpr int kMetrics = 3;
  const Outcome outcome = time_build(bench, {"huarong"}, kMetrics * kLayouts, 50);
  report_size(bench, "its peak memory", outcome.peak_memory, 300'000'000);
  report_size(bench, "its file, for each metric",
              file_size(bench.scratch().path("fresh.lmdb")) / kMetrics, 4'000'000);
});

const Group kBackwardFrogs("build-frogs", Group::kSlow, [](Bench& bench) {
  constexpr double kPositions = 27 * 10'400'600.0;  // a place for the gap, times 26 choose 13
  time_build(bench, {"frogs:13", "--backward"}, kPositions, 15);
});

}  // namespace
}  // namespace leapslide::bench
