// Every command through every interface, on each family and rule set, small and large.
#include <fmt/format.h>

#include "cli/console.h"
#include "cli/text.h"
#include "puzzle/metric.h"
#include "tests/bench/matrix/trial.h"

namespace leapslide::bench {
namespace {

std::vector<Subject> subjects() {
  std::vector<Subject> all;
  for (const Metric metric : kMetrics) {
    all.push_back({fmt::format("4x5 {}", metric_name(metric)), "横刀立马", "", {metric}});
    all.push_back({fmt::format("5x5 {}", metric_name(metric)),
                   "BCAAD/BCAAD/EFGHI/JJG.I/KL.MM",
                   "...../...../...../.AA../.AA..",
                   {metric}});
  }
  // The larger of each has a few million solvable rows.
  const std::vector<std::tuple<const char*, Rules, int>> rule_sets{
      {"forward", {}, 16},
      {"backward", {.backward = true}, 10},
      {"jump-any", {.jump_any = true}, 14},
      {"contest", {.backward = true, .jump_any = true, .max_jump = 2}, 10}};
  for (const auto& [name, rules, most] : rule_sets) {
    for (const int pairs : {6, most}) {
      all.push_back(
          {fmt::format("{} frogs {}", pairs, name), fmt::format("frogs:{}", pairs), "", rules});
    }
  }
  all.push_back({"3x3 tiles", "tiles:3x3"});
  all.push_back({"2x5 tiles", "tiles:2x5"});
  all.push_back({"4x4 tiles", "tiles:4x4", "", {}, /*exact=*/false});
  return all;
}

// A row for each job, and a column for each state of the tables.
void print_grid(const std::string& title, const std::vector<MatrixJob>& jobs,
                const std::function<std::string(const MatrixJob&, Tables)>& cell) {
  cli::print(fmt::format(
      "\n| {} | tables stored | cold file cache | no database |\n|---|--:|--:|--:|\n", title));
  for (const MatrixJob& job : jobs) {
    Words cells{job.name};
    for (const Tables tables : {Tables::kStored, Tables::kCold, Tables::kNone}) {
      cells.push_back(std::ranges::count(job.tables, tables) != 0 ? cell(job, tables) : "");
    }
    cli::print("| " + cli::join(cells, " | ") + " |\n");
    cli::flush();
  }
}

const Group kMatrix("matrix", Group::kSlow, [](Bench& bench) {
  std::vector<MatrixJob> jobs = puzzle_jobs();
  std::ranges::move(table_jobs(), std::back_inserter(jobs));
  // Each cell's ratios, with the subject and the time of each.
  std::map<std::pair<std::string, Tables>, std::vector<std::pair<double, std::string>>> ratios;
  for (const Subject& subject : subjects()) {
    const Trial trial(bench, subject);
    print_grid(subject.name, jobs, [&](const MatrixJob& job, Tables tables) -> std::string {
      if (job.whole_space && !subject.exact) return "";
      const auto [ours, yardstick] = job.time(trial, tables);
      if (yardstick == 0) return readable_seconds(ours);
      ratios[{job.name, tables}].emplace_back(yardstick / ours,
                                              subject.name + ", " + readable_seconds(ours));
      return readable_seconds(ours) + ", " + readable_ratio(yardstick / ours);
    });
  }
  print_grid("median, and worst", jobs, [&](const MatrixJob& job, Tables tables) {
    auto& cell = ratios[{job.name, tables}];
    std::ranges::sort(cell);
    return fmt::format("{}; {} ({})", readable_ratio(cell.at(cell.size() / 2).first),
                       readable_ratio(cell.front().first), cell.front().second);
  });
  bench.end_table();
});

}  // namespace
}  // namespace leapslide::bench
