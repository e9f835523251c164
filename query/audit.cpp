#include "analysis/audit.h"

#include <fmt/core.h>

#include "cli/clock.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/json_value.h"
#include "cli/language.h"
#include "cli/options.h"
#include "cli/text.h"
#include "query/commands.h"

namespace leapslide::query {
namespace {

using namespace cli;

std::string written(Distance distance, const std::string& infinite) {
  return distance == kInfinite ? infinite : std::to_string(distance);
}

std::string as_text(const Audit& audit) {
  const std::string dead = tr("unsolvable");
  const auto mean = [](double value) { return fmt::format("{:.2f}", value); };
  const auto share = [&](double value) {
    return audit.mean_distance == 0 ? "-"
                                    : fmt::format("{:.0f}%", 100 * value / audit.mean_distance);
  };
  Rows rows{{tr("bound"), tr("violations"), tr("at the start"), tr("mean"), tr("tightness")},
            {tr("true distance"), "-", written(audit.start_distance, dead),
             mean(audit.mean_distance), share(audit.mean_distance)}};
  std::string examples;
  for (const BoundAudit& one : audit.bounds) {
    rows.push_back({std::string(one.bound.name), std::to_string(one.violations),
                    written(one.at_start, dead), mean(one.mean), share(one.mean)});
    if (one.violations == 0) continue;
    examples += tr("{} overestimates: it gives {} for {}, which takes {} moves", one.bound.name,
                   written(one.example_bound, dead), one.example, one.example_distance) +
                '\n';
  }
  return tr("Each bound on all {} solvable positions:", audit.solvable) + "\n\n" +
         tabulate(rows, "lrrrr") + (examples.empty() ? "" : '\n' + examples);
}

std::string as_json(const Puzzle& puzzle, const Audit& audit) {
  const auto finite = [](Distance value) { return value == kInfinite ? Json() : Json(value); };
  const auto mean = [](double value) { return fmt::format("{:.4f}", value); };
  Json bounds = Json::array();
  for (const BoundAudit& one : audit.bounds) {
    const Json example{{"puzzle", one.example},
                       {"bound", finite(one.example_bound)},
                       {"distance", one.example_distance}};
    bounds.push_back({{"name", one.bound.name},
                      {"admissible", one.bound.admissible},
                      {"violations", one.violations},
                      {"example", one.violations == 0 ? Json() : example},
                      {"at_start", finite(one.at_start)},
                      {"mean", mean(one.mean)}});
  }
  std::string text = json_text({{"kind", puzzle.kind()},
                                {"solvable", audit.solvable},
                                {"start_distance", finite(audit.start_distance)},
                                {"mean_distance", mean(audit.mean_distance)},
                                {"bounds", bounds}});
  unquote_numbers(text, "mean_distance");
  unquote_numbers(text, "mean");
  return text + '\n';
}

Exit run_audit(const Arguments& arguments) {
  SolveOptions options = read_solve_options(arguments);
  const std::unique_ptr<Puzzle> puzzle = read_puzzle(arguments);
  const Solver solver = open_solver(arguments);
  options.limits = limits_left();
  const Audit found = audit(solver, *puzzle, options);
  print(arguments.has("json") ? as_json(*puzzle, found) : as_text(found));
  return Exit::kDone;
}

}  // namespace

Command audit_command() {
  return {.name = "audit",
          .operands = "PUZZLE",
          .summary = say("Test each lower bound against every true distance."),
          .examples = {"query audit frogs:5", "query audit 横刀立马 --metric step"},
          .options = Options{{"bounds", "A,B", say("audit just these bounds")}} + puzzle_options() +
                     limit_options() + database_option() + json_option(),
          .run = run_audit};
}

}  // namespace leapslide::query
