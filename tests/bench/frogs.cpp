// Search on long frog rows, which no exact table holds.
#include <fmt/core.h>

#include <algorithm>

#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

void time_long_row(Bench& bench, int right, int left, int gaps) {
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

constexpr int kCells = 60, kRows = 1000;

std::string shuffled_row(int gaps, std::mt19937_64& random) {
  std::string row(gaps, '_');
  while (row.size() < kCells) row += "<>"[random() % 2];
  std::ranges::shuffle(row, random);
  return row;
}

// Hardly any shuffled row is solvable. This one is, being the goal with random moves taken back.
std::string solvable_row(int gaps, std::mt19937_64& random) {
  constexpr int kTries = 20'000;
  std::string row = shuffled_row(gaps, random);
  std::ranges::sort(row, {}, [](char stone) { return std::string_view("<_>").find(stone); });
  for (int tried = 0; tried < kTries; ++tried) {
    const int cell = static_cast<int>(random() % kCells);
    const int back = row[cell] == '>' ? -1 : 1;
    const auto at = [&](int steps) {
      return static_cast<unsigned>(cell + steps * back) < kCells ? row[cell + steps * back] : '#';
    };
    // Jumps are preferred, since steps soon leave nothing to take back.
    if (at(1) != at(0) && at(1) != '_' && at(2) == '_') {
      std::swap(row[cell], row[cell + 2 * back]);
    } else if (at(1) == '_' && random() % 8 == 0) {
      std::swap(row[cell], row[cell + back]);
    }
  }
  return row;
}

void time_random_rows(Bench& bench, int gaps) {
  std::mt19937_64 random = bench.generator();
  Cases cases;
  std::string input;
  while (cases.size() < kRows) {
    cases.push_back({(cases.size() % 10 == 0 ? solvable_row : shuffled_row)(gaps, random)});
    input += cases.back().board + '\n';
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
