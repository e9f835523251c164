// Search on long frog rows, which no exact table holds.
#include <fmt/core.h>

#include <algorithm>

#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

void time_long_row(const Bench& bench, int right, int left, int gaps) {
  constexpr double kNodesPerMove = 3;
  const Case row{fmt::format("frogs:{},{},{}", right, left, gaps), "", "piece",
                 right * left + gaps * (right + left)};
  const Answer ours = bench.solve(row, {});
  expect_agreement({row}, {ours});
  const double nodes = static_cast<double>(ours.expanded) / ours.length;
  bench.report({fmt::format("`query {}`", row.board),
                fmt::format("{:.2f} nodes a move, {}", nodes, readable_seconds(ours.seconds)),
                fmt::format("at most {} nodes a move", kNodesPerMove), kNodesPerMove / nodes, 1});
}

void time_random_rows(const Bench& bench, int gaps) {
  constexpr int kCells = 60, kRows = 1000;
  std::mt19937_64 random = bench.generator();
  Cases cases;
  std::string input;
  while (cases.size() < kRows) {
    std::string row(gaps, '_');
    while (row.size() < kCells) row += "<>"[random() % 2];
    std::ranges::shuffle(row, random);
    cases.push_back({row});
    input += row + '\n';
  }
  const Answers ours = read_answers(
      bench.run({"query", "batch", "--length-only", "--threads", "1", "--timeout", "10"}, input)
          .out);
  expect_agreement(cases, ours);
  const Answer worst = std::ranges::max(ours, {}, &Answer::seconds);
  bench.report(
      {fmt::format("the worst of {} random rows of {} cells, {} empty ({} unsolvable)", kRows,
                   kCells, gaps, std::ranges::count(ours, kUnsolvable, &Answer::length)),
       fmt::format("{}, {} nodes", readable_seconds(worst.seconds), worst.expanded)});
}

const Group kFrogs("frogs", Group::kQuick, [](Bench& bench) {
  time_long_row(bench, 1000, 1000, 1);
  time_long_row(bench, 300, 500, 3);
  for (const int gaps : {1, 2, 3}) time_random_rows(bench, gaps);
});

}  // namespace
}  // namespace leapslide::bench
