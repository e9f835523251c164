#include <fmt/core.h>

#include "cli/clock.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/text.h"
#include "query/commands.h"
#include "query/output/board.h"
#include "query/output/wording.h"
#include "query/replay.h"

namespace leapslide::query {
namespace {

using namespace cli;

// Prints the verdict as one line. `members` are what JSON says besides the sentence.
void announce(const Arguments& arguments, const std::string& members, const Message& sentence) {
  const std::string text = printable(translate(sentence));
  print(arguments.has("json") ? fmt::format(R"({{{},"message":{}}})", members, json_string(text))
                              : text);
  print("\n");
}

Exit judge_arrival(const Arguments& arguments, std::string members, std::size_t length,
                   const Result& best) {
  // A solution that meets the proved lower bound is shortest, whether or not the search ended.
  if (best.status != Status::kSolved && best.length != length) {
    announce(arguments, members + fmt::format(R"(,"lower_bound":{})", best.length),
             say("Legal, and it arrives in {}. The shortest takes at least {}.",
                 counted_moves(length), best.length));
    return conclude(arguments, best);
  }
  const std::size_t excess = length - best.length;
  members +=
      fmt::format(R"(,"shortest":{},"excess":{},"optimal":{})", best.length, excess, excess == 0);
  announce(arguments, members,
           excess == 0
               ? say("Legal, and it arrives in {}, which is the shortest.", counted_moves(length))
               : say("Legal, and it arrives in {}: {} more than the shortest, {}.",
                     counted_moves(length), excess, best.length));
  return Exit::kDone;
}

Exit judge_shortfall(const Arguments& arguments, std::string members, std::size_t length,
                     const Result& rest) {
  Message sentence = say("Legal for {}, but it does not reach the goal.", counted_moves(length));
  if (rest.status == Status::kSolved) {
    members += fmt::format(R"(,"remaining":{})", rest.length);
    sentence =
        say("Legal for {}, but it stops {} short of the goal.", counted_moves(length), rest.length);
  } else if (rest.status == Status::kUnsolvable) {
    sentence = say("Legal for {}, but it ends in an unsolvable position.", counted_moves(length));
  }
  announce(arguments, members, sentence);
  return Exit::kNo;
}

Exit check(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() < 2 || (operands[0] == "-" && operands[1] == "-")) {
    throw InputError(say("give a puzzle and then its moves; only one of them can be - for stdin"));
  }
  SolveOptions options = read_solve_options(arguments);
  options.length_only = true;
  const Rules rules = read_rules(arguments);
  const std::unique_ptr<Puzzle> puzzle = read_puzzle(arguments, operands[0], rules);
  const Solver solver = open_solver(arguments);
  const auto [start, position, length, illegal_move, foul] = replay_solution(
      *puzzle, join(std::span(operands).subspan(1), " "), /*keep_metric=*/arguments.has("metric"));

  const bool arrives = !foul && position->at_goal();
  const std::string members =
      fmt::format(R"("kind":"{}","legal":{},"arrives":{},"length":{},"position":{})", start->kind(),
                  !foul, arrives, length, json_string(position->notation()));
  if (arguments.has("boards") && !arguments.has("json")) {
    require_room_to_draw(*position, 0, options.limits);
    print(draw_board(position->picture(), use_colour()) + '\n');
  }
  if (foul) {
    announce(arguments, members + fmt::format(R"(,"illegal_move":{})", illegal_move),
             say("Move {} is illegal: {}.", illegal_move, translate(*foul)));
    return Exit::kNo;
  }
  options.limits = limits_left();
  if (arrives) return judge_arrival(arguments, members, length, solver.solve(*start, options));
  return judge_shortfall(arguments, members, length, solver.solve(*position, options));
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "PUZZLE MOVES",
          .summary = say("Replay a solution: is it legal, does it arrive, is it shortest?"),
          .examples = {"query check '>_<' '1 to 2, 3 to 1, 2 to 3'",
                       "query 横刀立马 --json | query check 横刀立马 -"},
          .options = Options{{"boards", "", say("draw the position")}} + puzzle_options() +
                     search_options() + database_option() + json_option(),
          .run = check};
}

}  // namespace leapslide::query
