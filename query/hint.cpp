#include <utility>

#include "base/stopwatch.h"
#include "cli/clock.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/text.h"
#include "query/commands.h"
#include "query/output/board.h"
#include "query/output/move_words.h"
#include "query/output/wording.h"
#include "query/plan_files.h"

namespace leapslide::query {
namespace {

using namespace cli;

// Sorted by effect. A long list is aligned a page at a time, so that it is never held whole.
void print_choices(const Puzzle& puzzle, const Hint& hint) {
  constexpr std::size_t kPageRows = 1000;
  if (hint.choices.empty()) return print(tr("No move is legal.") + '\n');
  const std::array effects{tr("closer"), tr("level"), tr("further"), tr("fatal"), tr("unknown")};
  const MoveWriter words = move_writer(puzzle);
  Rows rows{{tr("move"), tr("effect"), tr("moves left")}};
  const bool unproved = hint.result.status != Status::kSolved && !hint.result.steps.empty();
  for (std::size_t due = 0; due < effects.size(); ++due) {
    for (const auto& [step, effect, distance] : hint.choices) {
      if (effect != static_cast<Effect>(due)) continue;
      std::string left =
          effect != Effect::kFatal && effect != Effect::kUnknown ? std::to_string(distance) : "-";
      if (unproved && begins_solution(hint, step))
        left = tr("at most {}", hint.result.upper_bound - 1);
      rows.push_back({words({&step, 1}), effects[due], left});
      if (rows.size() == kPageRows) print(tabulate(std::exchange(rows, {}), "llr"));
    }
  }
  print(tabulate(rows, "llr"));
}

Exit hint(const Arguments& arguments) {
  SolveOptions options = read_solve_options(arguments);
  const std::unique_ptr<Puzzle> puzzle = read_puzzle(arguments, &options);
  const Solver solver = open_solver(arguments);
  const bool follows_plan = options.any || options.weight != 1;
  if (follows_plan) options.known = load_plan(*puzzle);
  options.limits = limits_left();
  const Stopwatch watch;
  const Hint hint = solver.hint(*puzzle, options);
  const std::uint64_t micros = watch.micros();
  if (follows_plan) save_plan(*puzzle, hint.result.steps);

  if (arguments.has("json")) {
    std::string json = "{";
    append_hint(json, *puzzle, hint, micros, language(), print);
    print(json + "}\n");
  } else {
    print(summary(*puzzle, hint.result, micros));
    if (arguments.has("boards")) {
      require_room_to_draw(*puzzle, 0, options.limits);
      print('\n' + draw_board(puzzle->picture(), use_colour()));
    }
    print("\n");
    print_choices(*puzzle, hint);
  }
  return conclude(arguments, hint.result);
}

}  // namespace

Command hint_command() {
  return {.name = "hint",
          .operands = "PUZZLE",
          .summary = say("Mark each legal move as closer, level, further or fatal."),
          .examples = {"query hint '>>_><<<'", "query hint 横刀立马 --boards"},
          .options = Options{{"boards", "", say("draw the position")}} + puzzle_options() +
                     unproved_options() + search_options() + database_option() + json_option(),
          .run = hint};
}

}  // namespace leapslide::query
