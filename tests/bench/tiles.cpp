// Numbered tiles: building the tables, Korf's 100 and fresh boards, beside the tile peers.
#include <fmt/core.h>

#include <array>
#include <sstream>
#include <utility>

#include "base/message.h"
#include "cli/text.h"
#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

constexpr const char* kBlankLast = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0";

// Korf's goal has the blank first. Half a turn and 16 less each number give the peers' goal.
Cases korf_cases() {
  Cases cases;
  for (const testing::Record& record : testing::shared_records("korf100.tsv")) {
    Words cells;
    std::istringstream numbers(record.at("tiles"));
    for (int tile = 0; numbers >> tile;) cells.insert(cells.begin(), std::to_string(-tile & 15));
    cases.push_back({cli::join(cells, ","), kBlankLast, "step", std::stoi(record.at("optimum"))});
  }
  return cases;
}

// The end of a random walk from the goal that never takes a move straight back.
Case scrambled(int side, int moves, std::mt19937_64& random) {
  Words cells;
  for (int cell = 1; cell <= side * side; ++cell) {
    cells.push_back(std::to_string(cell % (side * side)));
  }
  const std::string goal = cli::join(cells, ",");
  for (int blank = side * side - 1, before = blank; moves > 0;) {
    const int next = blank + std::array{-side, -1, 1, side}[random() % 4];
    const bool in_line = next / side == blank / side || next % side == blank % side;
    if (next < 0 || next >= side * side || !in_line || next == before) continue;
    std::swap(cells[blank], cells[next]);
    before = std::exchange(blank, next);
    --moves;
  }
  return {cli::join(cells, ","), goal, "step"};
}

Outcome build(const Bench& bench, const std::string& file, const Words& what) {
  return bench.build(file, what + Words{"--threads", "2"});
}

void report_build(Bench& bench, const std::string& file, const Words& what) {
  const Outcome outcome = build(bench, file, what);
  bench.report({fmt::format("`pdbgen build {}`, two threads", cli::join(what, " ")),
                fmt::format("{}, peak {}, file {}", readable_seconds(outcome.seconds),
                            readable_size(outcome.peak_memory),
                            readable_size(file_size(bench.scratch().path(file))))});
}

// Our time runs from the start of the process to its exit; a peer's leaves out its loading.
void time_boards(Bench& bench, const std::string& job, const Cases& cases, const Words& options,
                 double target) {
  if (cases.empty()) return;
  std::string input;
  for (const Case& one : cases) input += one.board + '\n';
  const Outcome outcome = bench.run(Words{"query", "batch"} + options, input, 3);
  const Answers ours = read_answers(outcome.out);
  expect_agreement(cases, ours);
  if (bench.tile_peers().empty()) bench.report(job, outcome.seconds, "", 0, 0);
  for (const Rival& peer : bench.tile_peers()) {
    const Answers theirs = bench.ask(peer, cases);
    expect_agreement(cases, ours, theirs);
    bench.report(job, outcome.seconds, peer.name, total(theirs).seconds, target);
  }
}

Cases fresh_cases(const Bench& bench) {
  std::mt19937_64 random = bench.generator();
  Cases cases;
  for (int board = 0; board < 30; ++board) cases.push_back(scrambled(4, 10'000 + board, random));
  return cases;
}

const Group kUsual("tiles", Group::kQuick, [](Bench& bench) {
  const std::string file = "tiles.lmdb", job = "`pdbgen build tiles:4x4`, two threads";
  const double seconds = build(bench, file, {"tiles:4x4"}).seconds;
  if (bench.tile_peers().empty()) bench.report(job, seconds, "", 0, 0);
  for (const Rival& peer : bench.tile_peers()) {
    bench.report(job, seconds, peer.name, bench.run(peer.command + Words{"build"}).seconds, 4);
  }
  constexpr double kMostBytes = 12e6;
  const std::uint64_t bytes = file_size(bench.scratch().path(file));
  bench.report({"its file", readable_size(bytes), "at most " + readable_size(kMostBytes),
                kMostBytes / static_cast<double>(bytes), 1});

  const Words options{"--db", file, "--threads", "1"};
  time_boards(bench, "Korf's 100, default tables, one thread", korf_cases(), options, 4);
  time_boards(bench, "30 random 4x4 boards, likewise", fresh_cases(bench), options, 4);
});

const Group kLargeTiles("tiles-7-8", Group::kSlow, [](Bench& bench) {
  const std::string file = "tiles-7-8.lmdb";
  report_build(bench, file, {"tiles:4x4", "--memory", "4G"});
  const Words options{"--db", file, "--threads", "2"};
  time_boards(bench, "Korf's 100, 7-8, two threads", korf_cases(), options, 20);
  time_boards(bench, "30 random 4x4 boards, likewise", fresh_cases(bench), options, 0);
});

// Ever longer scrambles, until one takes more than a minute.
const Group kFive("tiles-5x5", Group::kSlow, [](Bench& bench) {
  const std::string file = "tiles-5x5.lmdb";
  report_build(bench, file, {"tiles:5x5"});
  std::mt19937_64 random = bench.generator();
  Answer answer{.length = 0};
  for (int moves = 100; answer.length != kUnanswered && moves <= 400; moves += 25) {
    answer = bench.solve(scrambled(5, moves, random),
                         {"--db", file, "--threads", "2", "--timeout", "60"});
    const std::string length = answer.length == kUnanswered
                                   ? fmt::format("at least {}", answer.lower_bound)
                                   : std::to_string(answer.length);
    bench.report(
        {fmt::format("5x5 scrambled by {} moves, two threads", moves),
         fmt::format("{} moves, {}, {:.1f} M nodes/s", length, readable_seconds(answer.seconds),
                     static_cast<double>(answer.expanded) / answer.seconds / 1e6)});
  }
});

}  // namespace
}  // namespace leapslide::bench
