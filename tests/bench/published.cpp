// Search on the published puzzles and the fixed large boards.
#include <fmt/core.h>

#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

using testing::Record;

std::vector<Record> records_of(const std::string& file) {
  std::vector<Record> records = testing::shared_records(file);
  if (records.empty()) throw std::runtime_error("it needs ../shared/data/" + file);
  return records;
}

Case published_case(const Record& record) {
  const std::string& length = record.at(record.at("computed").empty() ? "published" : "computed");
  return {record.at("board"), record.at("goal"), record.at("metric"),
          length.empty() ? kUnanswered : std::stoi(length)};
}

const Group kPublished("published", Group::kSlow, [](Bench& bench) {
  constexpr double kWorthTiming = 0.5;  // of the baseline's seconds
  for (const Record& record : records_of("blocks_published.tsv")) {
    if (record.at("computed").empty()) continue;
    const Case puzzle = published_case(record);
    const Answer ours = bench.solve(puzzle, {});
    const Answers theirs = bench.baseline() ? bench.ask(*bench.baseline(), {puzzle}) : Answers();
    expect_agreement({puzzle}, {ours}, theirs);
    if (theirs.empty() || total(theirs).seconds > kWorthTiming) {
      bench.report(record.at("name"), ours.seconds, "baseline", total(theirs).seconds, 4);
    }
  }
});

// The puzzles that the baseline does not finish. Each gets ten minutes and 16 GB.
const Group kUnfinished("climb", Group::kSlow, [](Bench& bench) {
  for (const Record& record : records_of("blocks_published.tsv")) {
    const std::string& name = record.at("name");
    if (!record.at("computed").empty() || name.starts_with("Climb 15")) continue;
    const Case puzzle = published_case(record);
    Words options{"--timeout", "600", "--memory", "16GB"};
    if (name.starts_with("Climb 24")) {
      bench.build("24.lmdb", {puzzle.board, "--goal", puzzle.goal, "--memory", "16GB"});
      options.insert(options.end(), {"--db", "24.lmdb"});
    }
    const Answer ours = bench.solve(puzzle, options);
    if (ours.length != kUnanswered) expect_agreement({puzzle}, {ours});
    bench.report({name, readable_outcome(ours), "published " + record.at("published")});
  }
});

const Group kLarge("large-boards", Group::kSlow, [](Bench& bench) {
  Answers ours;
  double melt_states = 0;
  for (const Record& record : records_of("large_boards.tsv")) {
    const Case puzzle{record.at("board"), record.at("goal"), "piece",
                      std::stoi(record.at("length"))};
    const std::string file = record.at("family") + ".lmdb";
    // A family's first board gives the tables for all of it.
    if (!exists(bench.scratch().path(file))) {
      bench.run({"pdbgen", "build", puzzle.board, "--goal", puzzle.goal, "--db", file});
    }
    ours.push_back(bench.solve(puzzle, {"--db", file}));
    expect_agreement({puzzle}, {ours.back()});
    melt_states += std::stod(record.at("melt_states"));
  }
  const Answer sum = total(ours);
  const std::string job = fmt::format("the {} large boards, tables stored, in {}", ours.size(),
                                      readable_seconds(sum.seconds));
  const std::string yardstick = fmt::format("A* on one full melt stores {:.0f}", melt_states);
  for (const auto& [states, verb] : {std::pair(sum.expanded, "expanded"), {sum.states, "stored"}}) {
    bench.report({job, fmt::format("{} states {}", states, verb), yardstick,
                  melt_states / static_cast<double>(states), 5});
  }
});

}  // namespace
}  // namespace leapslide::bench
