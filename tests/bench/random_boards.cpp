// Search on fresh random boards, with tables built from another puzzle and with none.
#include <algorithm>
#include <numeric>

#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

struct Family {
  int rows, columns, gaps, singles;
};

// The 2x2 block at the top and bound for the bottom, among dominoes laid at random.
Case random_board(const Family& family, std::mt19937_64& random) {
  const int stride = family.columns + 1;
  std::string empty(family.rows * stride - 1, '.');
  for (int row = 1; row < family.rows; ++row) empty[row * stride - 1] = '/';
  const auto with_block = [&](int first) {
    std::string board = empty;
    for (const int offset : {0, 1, stride, stride + 1}) board[first + offset] = 'A';
    return board;
  };
  std::string board = with_block(static_cast<int>(random() % (family.columns - 1)));
  std::vector<int> cells(board.size());
  std::iota(cells.begin(), cells.end(), 0);
  std::ranges::shuffle(cells, random);

  const std::string_view names = "BCDEFGHIJKLMNOPQRSTUVWXYZ123456789";
  std::size_t pieces = 0;
  const auto room = [&] { return std::ranges::count(board, '.') - family.gaps; };
  for (const int cell : cells) {
    const std::size_t other = cell + (random() % 2 == 0 ? 1 : stride);
    if (room() >= family.singles + 2 && other < board.size() && board[cell] == '.' &&
        board[other] == '.') {
      board[cell] = board[other] = names.at(pieces++);
    }
  }
  std::ranges::shuffle(cells, random);
  for (const int cell : cells) {
    if (room() > 0 && board[cell] == '.') board[cell] = names.at(pieces++);
  }
  return {board, with_block((family.rows - 2) * stride + (family.columns - 2) / 2)};
}

// Solvable boards that the baseline finishes, with its answers; without it, any boards.
std::pair<Cases, Answers> draw_boards(Bench& bench, const Family& family, std::mt19937_64& random) {
  constexpr std::size_t kBoards = 3;
  constexpr int kTries = 12;
  Cases cases;
  Answers answers;
  for (int tried = 0; tried < kTries && cases.size() < kBoards; ++tried) {
    const Case drawn = random_board(family, random);
    if (const Rival* baseline = bench.baseline()) {
      Rival impatient = *baseline;
      impatient.command.emplace_back("6000000");  // states
      const Answer answer = bench.ask(impatient, {drawn}).front();
      if (answer.length < 0) continue;
      answers.push_back(answer);
    }
    cases.push_back(drawn);
  }
  return {cases, answers};
}

// One board's times, in seconds.
struct Times {
  double baseline, stored, bare;
};

// Each board counts alike: a ratio of totals would show only the longest search.
void report_ratios(Bench& bench, const std::string& job, const std::vector<Times>& boards,
                   double Times::*ours, const std::string& rival, double Times::*theirs) {
  std::vector<std::pair<double, double>> pairs;
  pairs.reserve(boards.size());
  for (const Times& times : boards) pairs.emplace_back(times.*ours, times.*theirs);
  if (pairs.empty()) return;
  std::ranges::sort(pairs, {}, [](const auto& pair) { return pair.second / pair.first; });
  const auto& median = pairs[pairs.size() / 2];
  bench.report("the median random board, " + job, median.first, rival, median.second, 0);
  bench.report("the worst random board, " + job, pairs[0].first, rival, pairs[0].second, 0);
}

const Group kRandomBoards("random-boards", Group::kSlow, [](Bench& bench) {
  std::mt19937_64 random = bench.generator();
  std::vector<Times> boards;
  for (const Family& family : {Family{5, 5, 2, 3},
                               {5, 5, 2, 9},
                               {5, 5, 3, 6},
                               {6, 5, 2, 4},
                               {6, 5, 2, 12},
                               {5, 6, 3, 15},
                               {6, 6, 2, 4},
                               {6, 6, 2, 22}}) {
    const auto [cases, theirs] = draw_boards(bench, family, random);
    if (cases.empty()) continue;
    const Case other = random_board(family, random);
    bench.build("family.lmdb", {other.board, "--goal", other.goal});
    Answers stored, bare;
    for (const Case& one : cases) {
      stored.push_back(bench.solve(one, {"--db", "family.lmdb"}));
      bare.push_back(bench.solve(one, {}));
      const double baseline = theirs.empty() ? 0 : theirs[bare.size() - 1].seconds;
      boards.push_back({baseline, stored.back().seconds, bare.back().seconds});
    }
    expect_agreement(cases, stored, theirs);
    expect_agreement(cases, bare, theirs);
  }
  report_ratios(bench, "no database", boards, &Times::bare, "baseline", &Times::baseline);
  report_ratios(bench, "tables stored", boards, &Times::stored, "baseline", &Times::baseline);
  report_ratios(bench, "the tables' gain", boards, &Times::stored, "no database", &Times::bare);
});

}  // namespace
}  // namespace leapslide::bench
