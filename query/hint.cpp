#include <algorithm>

#include "cli/console.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/text.h"
#include "query/commands.h"
#include "query/output/board.h"
#include "query/output/move_words.h"
#include "query/output/wording.h"
#include "query/stopwatch.h"

namespace leapslide::query {
namespace {

using namespace cli;

std::string choice_table(const Puzzle& puzzle, std::vector<Hint::Choice> choices) {
  if (choices.empty()) return tr("No move is legal.") + '\n';
  const std::array effects{say("closer"), say("level"), say("further"), say("fatal"),
                           say("unknown")};
  const MoveWriter words(puzzle);
  std::ranges::stable_sort(choices, {}, &Hint::Choice::effect);
  Rows rows{{tr("move"), tr("effect"), tr("moves left")}};
  for (const auto& [step, effect, distance] : choices) {
    const bool finite = effect != Effect::kFatal && effect != Effect::kUnknown;
    rows.push_back({words(step), translate(effects[static_cast<int>(effect)]),
                    finite ? std::to_string(distance) : "-"});
  }
  return tabulate(rows, "llr");
}

Exit hint(const Arguments& arguments) {
  const SolveOptions options = read_solve_options(arguments);
  const std::unique_ptr<Puzzle> puzzle = read_puzzle(arguments);
  const Solver solver = open_solver(arguments);
  const Stopwatch watch;
  const Hint hint = solver.hint(*puzzle, options);
  const std::uint64_t micros = watch.micros();

  if (arguments.has("json")) {
    std::string json = "{";
    append_hint(json, *puzzle, hint, micros);
    print(json + "}\n");
  } else {
    print(summary(*puzzle, hint.result, micros));
    if (arguments.has("boards")) print('\n' + draw_board(puzzle->picture(), use_colour()));
    print('\n' + choice_table(*puzzle, hint.choices));
  }
  const Exit exit = conclude(arguments, hint.result);
  const bool partial = std::ranges::count(hint.choices, Effect::kUnknown, &Hint::Choice::effect);
  return partial ? Exit::kLimit : exit;
}

}  // namespace

Command hint_command() {
  return {.name = "hint",
          .operands = "PUZZLE",
          .summary = say("Mark each legal move as closer, level, further or fatal."),
          .examples = {"query hint '>>_><<<'", "query hint 横刀立马 --boards"},
          .options = Options{{"boards", "", say("draw the position")}} + puzzle_options() +
                     search_options() + database_option() + json_option(),
          .run = hint};
}

}  // namespace leapslide::query
