// Answers from the exact tables: in a batch, and from a process for each.
#include <fmt/core.h>

#include "cli/text.h"
#include "tests/bench/batch.h"

namespace leapslide::bench {
namespace {

const Group kBatch("batch", Group::kQuick, [](Bench& bench) {
  const Cases cases = huarong_cases(bench);
  const Words lines = each(cases, [](const Case& one) { return one.board; });
  const double whole = time_batch(bench, cases, lines, {"--threads", "1"});
  report_batch(bench, "`query batch`, whole solutions", cases, whole, 600, 100);
  report_batch(bench, "`query batch --length-only`", cases,
               time_batch(bench, cases, lines, {"--threads", "1", "--length-only"}, 200'000), 5000);
  time_batch(bench, cases, lines, {"--threads", "2"});  // checks the answers and their order
  std::string input;
  while (std::ranges::count(input, '\n') < 40'000) input += cli::join(lines, "\n") + '\n';
  const auto [alone, shared] = time_in_turns([&](int cores) {
    const Words command{
        "query", "batch", "--db", bench.standard_database(), "--threads", std::to_string(cores)};
    return bench.run(command, input).seconds / static_cast<double>(std::ranges::count(input, '\n'));
  });
  bench.report("`query batch`, two threads", shared, "one thread", alone, 1.8);

  // The published layouts come round many times and find their blocks unpacked. These do not.
  const std::string seed = std::to_string(bench.generator()() >> 1);
  const Cases fresh =
      read_cases(bench
                     .run({"query", "random", "--count", "20000", "--length", "20-", "--seed", seed,
                           "--json", "--db", bench.standard_database()})
                     .out);
  const Words fresh_lines = each(fresh, [](const Case& one) { return one.board; });
  report_batch(bench, "`query batch`, random layouts of 20 moves or more, each once", fresh,
               time_batch(bench, fresh, fresh_lines, {"--threads", "1"}, fresh.size()));
});

const Group kProcesses("one-shot", Group::kQuick, [](Bench& bench) {
  constexpr unsigned kRuns = 51;
  const Case classic{"BAAC/BAAC/DEEF/DGHF/I..J", "..../..../..../.AA./.AA.", "piece", 81};
  const auto query = [&](Words command, unsigned runs) {
    command.insert(command.begin(), {"query", "--json", "--db", bench.standard_database()});
    return bench.run(command, "", runs);
  };
  const Outcome solved = query({"横刀立马"}, kRuns);
  expect_agreement({classic}, read_answers(solved.out));
  if (bench.rivals().empty()) bench.report("one `query` process", solved.seconds, "", 0, 0);
  double baseline = 0;
  for (const Rival& rival : bench.rivals()) {
    expect_agreement({classic}, read_answers(solved.out), bench.ask(rival, {classic}));
    const double theirs = bench.run(rival.command, line_for_rival(classic), kRuns).seconds;
    bench.report("one `query` process", solved.seconds, rival.name, theirs, rival.baseline ? 6 : 3);
    if (rival.baseline) baseline = theirs;
  }

  // These search all 29 million layouts. What the baseline takes for one solve gives the scale.
  for (const Words& command : {Words{"hardest"}, {"random"}, {"random", "--length", "100-110"}}) {
    bench.report(fmt::format("`query {}`", cli::join(command, " ")), query(command, 11).seconds,
                 "baseline's one solve", baseline, 0);
  }
});

}  // namespace
}  // namespace leapslide::bench
