// Search on fresh random boards, with tables built from another puzzle and with none.
#include <fmt/core.h>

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

const Group kRandomBoards("random-boards", Group::kSlow, [](Bench& bench) {
  std::mt19937_64 random = bench.generator();
  double baseline = 0, with_tables = 0, without = 0;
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
    const auto time = [&, &boards = cases, &expected = theirs](const Words& options) {
      Answers ours;
      for (const Case& one : boards) ours.push_back(bench.solve(one, options));
      expect_agreement(boards, ours, expected);
      return total(ours).seconds;
    };
    const double stored = time({"--db", "family.lmdb"});
    const double bare = time({});
    const std::string job =
        fmt::format("{} random {}x{} boards, {} gaps, about {} singles", cases.size(), family.rows,
                    family.columns, family.gaps, family.singles);
    bench.report(job + ", tables stored", stored, "baseline", total(theirs).seconds, 0);
    bench.report(job + ", no database", bare, "baseline", total(theirs).seconds, 0);
    baseline += total(theirs).seconds;
    with_tables += stored;
    without += bare;
  }
  bench.report("all the random boards, tables stored", with_tables, "baseline", baseline, 100);
  bench.report("all the random boards, no database", without, "baseline", baseline, 10);
});

}  // namespace
}  // namespace leapslide::bench
