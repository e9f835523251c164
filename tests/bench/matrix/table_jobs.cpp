// The commands that make, read or copy a whole table.
#include <nlohmann/json.hpp>

#include "tests/bench/matrix/trial.h"

namespace leapslide::bench {
namespace {

Outcome about_model(const Trial& trial, Tables tables, const Words& command) {
  return trial.run(trial.with_rules(command + Words{trial.subject.model}), tables);
}

// Counted by `export`, which shares little with `hardest` and `audit`.
std::pair<double, int> solvable_and_deepest(const Trial& trial) {
  const std::string lines = about_model(trial, Tables::kStored, {"pdbgen", "export"}).out;
  std::pair<double, int> found{-1, 0};
  for (std::size_t comma = lines.find(','); comma != std::string::npos;
       comma = lines.find(',', comma + 1)) {
    found = {found.first + 1, std::max(found.second, std::atoi(&lines[comma + 1]))};
  }
  return found;
}

Timing hardest(const Trial& trial, Tables tables) {
  const Outcome outcome = about_model(trial, tables, {"query", "hardest", "--json"});
  const auto [solvable, deepest] = solvable_and_deepest(trial);
  require(read_cases(outcome.out).at(0).length == deepest, "the hardest is the deepest");
  return {outcome.seconds, trial.plain_visit(solvable)};
}

Timing audit(const Trial& trial, Tables tables) {
  const Outcome outcome = about_model(trial, tables, {"query", "audit", "--json"});
  const auto report = nlohmann::json::parse(outcome.out);
  for (const auto& bound : report["bounds"]) {
    require(bound["violations"] == 0 || bound["admissible"] == false, "the bounds are admissible");
  }
  return {outcome.seconds, trial.plain_visit(report["solvable"])};
}

Timing build(const Trial& trial, Tables /*tables*/) {
  return {trial.build_seconds, trial.plain_visit(trial.solvable_stored)};
}

Timing verify(const Trial& trial, Tables tables) {
  return {trial.run({"pdbgen", "verify"}, tables).seconds,
          trial.plain_write(trial.solvable_stored)};
}

Timing prove(const Trial& trial, Tables tables) {
  return {trial.run({"pdbgen", "verify", "--deep"}, tables).seconds,
          trial.plain_visit(trial.solvable_stored)};
}

Timing merge(const Trial& trial, Tables tables) {
  const auto time = [&](const Words& command) {
    std::array<double, 5> seconds{};
    for (double& one : seconds) {
      std::filesystem::remove(trial.bench.scratch().path("copy"));
      trial.prepare(tables);
      one = trial.bench.run(command).seconds;
    }
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
  };
  const double copy = time({"dd", "if=" + trial.database, "of=copy", "bs=128K", "conv=fsync"});
  const double ours = time({"pdbgen", "merge", trial.database, "--db", "copy"});
  require(trial.bench.run({"pdbgen", "list", "--db", "copy"}).out ==
              trial.run({"pdbgen", "list"}, Tables::kStored).out,
          "the merged tables have the same digests");
  return {ours, copy};
}

Timing export_positions(const Trial& trial, Tables tables) {
  const Outcome outcome = about_model(trial, tables, {"pdbgen", "export"});
  require(tables != Tables::kNone ||
              outcome.out.size() ==
                  about_model(trial, Tables::kStored, {"pdbgen", "export"}).out.size(),
          "a generated table exports as much as a stored one");
  return {outcome.seconds, trial.plain_write(outcome.out.size())};
}

}  // namespace

std::vector<MatrixJob> table_jobs() {
  using enum Tables;
  return {{"`query hardest`", {kStored, kCold, kNone}, true, hardest},
          {"`query audit`", {kStored, kCold, kNone}, true, audit},
          {"`pdbgen build`", {kNone}, true, build},
          {"`pdbgen verify --deep`", {kStored, kCold}, true, prove},
          {"`pdbgen verify`", {kStored, kCold}, true, verify},
          {"`pdbgen merge`", {kStored, kCold}, false, merge},
          {"`pdbgen export`", {kStored, kCold, kNone}, true, export_positions}};
}

}  // namespace leapslide::bench
