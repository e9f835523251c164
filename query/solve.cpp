#include <fmt/core.h>

#include "analysis/counting.h"
#include "base/stopwatch.h"
#include "cli/clock.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/options.h"
#include "query/commands.h"
#include "query/output/board.h"
#include "query/output/move_words.h"
#include "query/output/wording.h"

namespace leapslide::query {
namespace {

using namespace cli;

// Steps that a hand makes in one push share a line, which has the number of the first and the last.
void print_steps(const Puzzle& start, std::span<const Step> steps, bool boards) {
  const MoveWriter words = move_writer(start);
  const auto push_size = wording_of(start).push_size;
  const bool coloured = boards && use_colour();
  const std::unique_ptr<Puzzle> position = start.clone();
  const std::size_t digits = std::to_string(steps.size()).size();
  const std::size_t width = push_size != nullptr ? 2 * digits + 1 : digits;
  if (boards) print('\n' + draw_board(position->picture(), coloured));
  for (std::size_t done = 0; done < steps.size();) {
    const std::span push =
        steps.subspan(done, push_size != nullptr ? push_size(steps.subspan(done)) : 1);
    std::string number = std::to_string(done + 1);
    done += push.size();
    if (push.size() > 1) number += '-' + std::to_string(done);
    print(fmt::format("{}{:>{}}. {}\n", boards ? "\n" : "", number, width, words(push)));
    if (!boards) continue;
    for (const Step& step : push) position->play(step.move);
    print(draw_board(position->picture(), coloured));
  }
}

Exit solve(const Arguments& arguments) {
  SolveOptions options = read_solve_options(arguments);
  const std::unique_ptr<Puzzle> puzzle = read_puzzle(arguments, &options);
  if (arguments.has("count") && (options.any || options.weight != 1))
    throw InputError(
        say("--count counts shortest solutions, so it does not go with --any or --weight"));
  const Solver solver = open_solver(arguments);
  options.limits = limits_left();
  const Stopwatch watch;
  const Result result = solver.solve(*puzzle, options);
  const std::uint64_t micros = watch.micros();

  std::string count;
  std::optional<Message> uncounted;
  if (arguments.has("count") && result.status != Status::kLimit) {
    try {
      count = count_solutions(solver, *puzzle, result, limits_left());
    } catch (const LimitError& error) {
      uncounted = say("the solutions were not counted: {}", translate(error.message));
    }
  }

  if (arguments.has("svg") && result.upper_bound != kInfinite) {
    require_room_to_draw(*puzzle, result.steps.size(), options.limits);
    write_file(std::string(arguments.text("svg")), [&](const TextSink& write) {
      draw_animation(puzzle->picture(), result.steps, write);
    });
  }
  if (arguments.text("svg") == "-") {
    // The picture is all that belongs on stdout.
  } else if (arguments.has("json")) {
    std::string json = "{";
    append_result(json, *puzzle, result, micros, true, language(), print);
    if (!count.empty()) append_count(json, count);
    print(json);
    if (arguments.has("boards")) write_boards(*puzzle, result.steps, print);
    print("}\n");
  } else {
    print(summary(*puzzle, result, micros));
    if (!count.empty()) print(tr("Number of shortest solutions: {}", count) + '\n');
    if (arguments.has("boards")) require_room_to_draw(*puzzle, result.steps.size(), options.limits);
    print_steps(*puzzle, result.steps, arguments.has("boards"));
  }
  const Exit exit = conclude(arguments, result);
  if (uncounted) tell(*uncounted);
  return uncounted ? Exit::kLimit : exit;
}

}  // namespace

Command solve_command() {
  const Options own{{"boards", "", say("draw the position after each move")},
                    {"count", "", say("also count the shortest solutions, exactly")},
                    {"svg", "FILE", say("write the solution as an animated picture")}};
  return {.name = "solve",
          .operands = "PUZZLE",
          .summary = say("Find a shortest solution. This is the default command."),
          .examples = {"query 横刀立马 --boards", "query 横刀立马 --any --timeout 5",
                       "query '>>>_<<<' --json",
                       "query solve BAAC/BAAC/DEEF/DGHF/I..J --metric step --svg solution.svg"},
          .options = own + puzzle_options() + unproved_options() + search_options() +
                     database_option() + json_option(),
          .run = solve};
}

}  // namespace leapslide::query
