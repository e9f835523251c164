#include "base/stopwatch.h"
#include "cli/clock.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/json_value.h"
#include "cli/options.h"
#include "cli/text.h"
#include "puzzle/model.h"
#include "query/commands.h"
#include "query/output/wording.h"

namespace leapslide::query {
namespace {

using namespace cli;
using Bounds = std::vector<std::string>;

// Some pairings would take years, as IDA* does on most Huarong layouts.
constexpr double kDefaultSeconds = 1;

struct Run {
  Algorithm algorithm;
  Bounds bounds;
  Result result;
  std::uint64_t micros = 0;

  std::string name() const { return std::string(kAlgorithmNames[static_cast<int>(algorithm)]); }
};

// `auto` and BFS, then each informed search with each bound alone and with all of them.
std::vector<Run> plan_runs(const Puzzle& puzzle, const SolveOptions& options) {
  Bounds all = options.bounds;
  for (const BoundInfo& bound : abstractions_of(puzzle).bounds()) {
    if (options.bounds.empty() && bound.admissible) all.emplace_back(bound.name);
  }
  std::vector<Run> runs{{Algorithm::kAuto, all}, {Algorithm::kBfs}};
  if (abstractions_of(puzzle).terms({}).both_ends_first)
    runs.push_back({Algorithm::kBidirectional});
  if (options.algorithm == Algorithm::kFrontier) runs.push_back({Algorithm::kFrontier, all});
  for (const Algorithm search :
       {Algorithm::kAStar, Algorithm::kIdaStar, Algorithm::kBranchAndBound}) {
    if (options.algorithm != Algorithm::kAuto && options.algorithm != search) continue;
    for (const std::string& bound : all) runs.push_back({search, {bound}});
    if (all.size() != 1) runs.push_back({search, all});
  }
  return runs;
}

std::string length_cell(const Result& result) {
  if (result.status == Status::kUnsolvable) return tr("unsolvable");
  if (result.status == Status::kLimit) return tr("limit, at least {}", result.length);
  return std::to_string(result.length);
}

std::string as_table(const std::vector<Run>& runs) {
  Rows rows{{tr("algorithm"), tr("bounds"), tr("length"), tr("nodes"), tr("time"), tr("memory")}};
  for (const Run& run : runs) {
    const std::string bounds = run.bounds.empty() ? "-" : join(run.bounds, ",");
    rows.push_back({run.name(), bounds, length_cell(run.result),
                    std::to_string(run.result.expanded), readable_time(run.micros),
                    readable_size(run.result.memory)});
  }
  return tabulate(rows, "llrrrr");
}

std::string as_json(const Puzzle& puzzle, const std::vector<Run>& runs) {
  Json objects = Json::array();
  for (const Run& run : runs) {
    std::string answer;
    append_result(answer, puzzle, run.result, run.micros, false);
    Json object{{"algorithm", run.name()}, {"bounds", run.bounds}};
    object.update(object_of(answer));
    object["memory"] = run.result.memory;
    objects.push_back(std::move(object));
  }
  return json_text({{"runs", objects}}) + '\n';
}

// The timeout is for each part in turn: reading the puzzle, each run, and printing.
Exit compare(const Arguments& arguments) {
  SolveOptions options = read_solve_options(arguments);
  if (!arguments.has("timeout")) options.limits.seconds = kDefaultSeconds;
  const std::unique_ptr<Puzzle> puzzle = read_puzzle(arguments);
  options.proof_only = true;  // so that all of a run's time is its algorithm's
  std::vector<Run> runs = plan_runs(*puzzle, options);

  Exit exit = Exit::kLimit;
  std::optional<Message> limit;
  for (Run& run : runs) {
    // A solver of its own, so that no run profits from tables that an earlier one generated.
    const Solver solver = open_solver(arguments);
    options.algorithm = run.algorithm;
    options.bounds = run.bounds;
    const Stopwatch watch;
    run.result = solver.solve(*puzzle, options);
    run.micros = watch.micros();
    exit = std::min(exit, exit_for(run.result.status));
    if (run.result.limit) limit = run.result.limit;
    if (interrupted()) {
      runs.resize(&run - runs.data() + 1);
      exit = Exit::kLimit;
      break;
    }
  }
  start_clock(arguments);
  print(arguments.has("json") ? as_json(*puzzle, runs) : as_table(runs));
  flush();
  if (limit) tell(say("some runs stopped at a limit: {}", translate(*limit)));
  return exit;
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .operands = "PUZZLE",
          .summary = say("Run each algorithm with each bound, for a second each or --timeout."),
          .examples = {"query compare frogs:5 --backward",
                       "query compare 横刀立马 --algorithm astar --timeout 5"},
          .options = puzzle_options() + search_options() + database_option() + json_option(),
          .run = compare};
}

}  // namespace leapslide::query
