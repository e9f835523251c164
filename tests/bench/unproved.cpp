// How short the solutions are that come with no proof, and what looking for them costs a proof.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/stopwatch.h"
#include "tests/bench/drawing.h"
#include "tests/support/shuffled_tiles.h"

namespace leapslide::bench {
namespace {

struct Bounds {
  int lower, upper;  // the latter is 0 with no solution
  double seconds;
};

Bounds bounds_from(const Bench& bench, const Words& words, const std::string& query = "query") {
  const Outcome outcome = bench.run(Words{query, "solve", "--json"} + words);
  const auto answer = nlohmann::json::parse(outcome.out);
  const int upper = answer.value("length", answer.value("upper_bound", 0));
  return {answer.value("lower_bound", upper), upper, outcome.seconds};
}

Words words_of(const testing::Record& row) {
  Words words{row.at("board"), "--goal", row.at("goal")};
  if (row.contains("rules") && !row.at("rules").empty()) words.push_back("--" + row.at("rules"));
  return words;
}

std::vector<testing::Record> required_records(const std::string& file) {
  std::vector<testing::Record> records = testing::shared_records(file);
  if (records.empty()) throw std::runtime_error("it needs ../shared/data/" + file);
  return records;
}

// Our lengths beside a yardstick's.
class Lengths {
 public:
  void add(int ours, int theirs) {
    pairs_.emplace_back(ours != 0 ? ours : HUGE_VAL, theirs);
    ours_ += pairs_.back().first;
    theirs_ += theirs;
  }

  std::size_t size() const { return pairs_.size(); }

  // `allowed` is the percentage by which the mean may be longer; 0 for no target.
  void report(Bench& bench, const std::string& job, const std::string& yardstick, int allowed) {
    const auto excess = [](const auto& pair) { return 100 * (pair.first / pair.second - 1); };
    if (pairs_.empty()) return;
    std::ranges::sort(pairs_, {}, excess);
    const double mean = excess(std::pair(ours_, theirs_)), boards = size();
    std::string ours =
        fmt::format("mean {:.1f} moves ({:+.1f}%), median {:+.1f}%, worst {:+.1f}%", ours_ / boards,
                    mean, excess(pairs_[pairs_.size() / 2]), excess(pairs_.back()));
    if (allowed != 0)
      ours += fmt::format("; {} +{}%", mean <= allowed ? "within" : "**missed**", allowed);
    bench.report({fmt::format("{}, {} boards", job, boards), ours,
                  fmt::format("{} {:.1f}", yardstick, theirs_ / boards)});
  }

 private:
  std::vector<std::pair<double, double>> pairs_;
  double ours_ = 0, theirs_ = 0;
};

// Fresh boards have no yardstick but their lower bound, so the published ones are shown by that
// too.
const Group kAnyTiles("any-tiles", Group::kSlow, [](Bench& bench) {
  constexpr int kFreshBoards = 5;
  std::mt19937_64 random = bench.generator();
  for (const auto [side, seconds, allowed] : {std::array{5, 2, 1}, {6, 5, 2}, {7, 14, 8}}) {
    const Words options{"--any", "--timeout", std::to_string(seconds)};
    const std::string job = fmt::format("{0}x{0} in {1} s", side, seconds);
    Lengths published, by_bound, fresh;
    for (const testing::Record& row : required_records("tiles_large.tsv")) {
      if (std::stoi(row.at("side")) != side) continue;
      const Bounds ours = bounds_from(bench, Words{row.at("tiles")} + options);
      published.add(ours.upper, std::stoi(row.at(side == 5 ? "optimum" : "deepcubea_length")));
      by_bound.add(ours.upper, ours.lower);
    }
    for (int board = 0; board < kFreshBoards; ++board) {
      const Bounds ours =
          bounds_from(bench, Words{testing::shuffled_tiles(side, side, random)} + options);
      fresh.add(ours.upper, ours.lower);
    }
    published.report(bench, job + ", published", side == 5 ? "shortest" : "DeepCubeA", allowed);
    by_bound.report(bench, job + ", published", "lower bound", 0);
    fresh.report(bench, job + ", fresh", "lower bound", 0);
  }
});

const Group kFirstMoves("first-moves", Group::kQuick, [](Bench& bench) {
  std::mt19937_64 random = bench.generator();
  for (const auto& [rows, columns] :
       {std::pair(5, 5), {6, 6}, {8, 8}, {10, 10}, {4, 10}, {16, 16}}) {
    Lengths lengths;
    double slowest = 0;
    for (int board = 0; board < 9; ++board) {
      const Bounds ours =
          bounds_from(bench, {testing::shuffled_tiles(rows, columns, random), "--timeout", "0.09"});
      lengths.add(ours.upper, ours.lower);
      slowest = std::max(slowest, ours.seconds);
    }
    lengths.report(
        bench,
        fmt::format("{}x{}, each process within {}", rows, columns, readable_seconds(slowest)),
        "lower bound", 0);
  }
});

const Group kAnyBlocks("any-blocks", Group::kSlow, [](Bench& bench) {
  if (bench.earlier.empty()) throw std::runtime_error("it needs --earlier");
  const auto add_if_slow = [&](const Words& puzzle, Lengths& lengths) {
    const Bounds proof =
        bounds_from(bench, puzzle + Words{"--timeout", "10"}, bench.earlier / "query");
    if (proof.upper == 0 || proof.seconds < 1) return;
    lengths.add(bounds_from(bench, puzzle + Words{"--any", "--timeout", "1"}).upper, proof.upper);
  };
  Lengths published, fresh, climbs, beside_proof;
  for (const testing::Record& row : required_records("blocks_published.tsv")) {
    if (row.at("name").starts_with("Climb 15")) {
      const Words words = words_of(row) + Words{"--timeout", "5"};
      climbs.add(bounds_from(bench, words + Words{"--any"}).upper, std::stoi(row.at("published")));
      beside_proof.add(bounds_from(bench, words).upper, std::stoi(row.at("published")));
    } else if (!row.at("name").starts_with("Climb 24")) {
      add_if_slow(words_of(row), published);
    }
  }
  std::mt19937_64 random = bench.generator();
  while (fresh.size() < 12) {
    const Case puzzle = random_mixed_board(random);
    add_if_slow({puzzle.board, "--goal", puzzle.goal}, fresh);
  }
  published.report(bench, "published blocks in 1 s", "shortest", 20);
  fresh.report(bench, "fresh blocks in 1 s", "shortest", 20);
  climbs.report(bench, "Climb 15 in 5 s", "shortest", 20);
  beside_proof.report(bench, "Climb 15 in 5 s, without `--any`", "shortest", 0);
});

// Through the library, which alone can turn the beam off.
const Group kBeamCost("beam-cost", Group::kSlow, [](Bench& bench) {
  constexpr double kShortest = 0.05, kLongest = 1.5;
  std::mt19937_64 random = bench.generator();
  for (const bool tiles : {false, true}) {
    std::vector<std::pair<double, double>> times;
    while (times.size() < 9) {
      const Case drawn =
          tiles ? Case{testing::shuffled_tiles(4, 4, random)} : random_mixed_board(random);
      const std::unique_ptr<Puzzle> puzzle = parse(drawn.board, {drawn.goal});
      const auto time = [&](bool proof_only) {
        const Stopwatch watch;
        Solver().solve(*puzzle, {.limits = {.seconds = 2 * kLongest}, .proof_only = proof_only});
        return watch.seconds();
      };
      if (const double first = time(true); first < kShortest || first > kLongest) continue;
      // The least of three, as the machine's noise is larger than the difference.
      auto& [with, without] = times.emplace_back(HUGE_VAL, HUGE_VAL);
      for (int round = 0; round < 3; ++round) {
        with = std::min(with, time(false));
        without = std::min(without, time(true));
      }
    }
    bench.report_spread(tiles ? "4x4 tiles" : "fresh blocks", "a proof beside the beam", "alone",
                        times, 1 / 1.1);
  }
});

void report_ten_minutes(Bench& bench, const testing::Record& row) {
  const Bounds ours =
      bounds_from(bench, words_of(row) + Words{"--any", "--timeout", "600", "--memory", "8GB"});
  bench.report({row.at("name") + " in ten minutes",
                fmt::format("{} moves; at least {}",
                            ours.upper != 0 ? std::to_string(ours.upper) : "no", ours.lower)});
}

const Group kAnyClimb("any-climb-24", Group::kSlow, [](Bench& bench) {
  for (const testing::Record& row : required_records("blocks_published.tsv")) {
    if (!row.at("name").starts_with("Climb 24")) continue;
    const Bounds first = bounds_from(bench, words_of(row) + Words{"--any"});
    bench.report({row.at("name") + ", a second after the first solution",
                  fmt::format("{} moves in {}", first.upper, readable_seconds(first.seconds))});
    report_ten_minutes(bench, row);
  }
});

const Group kAnyLevels("any-levels", Group::kSlow, [](Bench& bench) {
  for (const testing::Record& row : required_records("rules_published.tsv")) {
    if (row.at("published").empty() && row.at("computed").empty()) report_ten_minutes(bench, row);
  }
});

}  // namespace
}  // namespace leapslide::bench
