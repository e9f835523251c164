#include "cli/clock.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/json_value.h"
#include "cli/language.h"
#include "cli/options.h"
#include "cli/text.h"
#include "query/commands.h"
#include "query/output/board.h"
#include "query/output/wording.h"
#include "query/replay.h"

namespace leapslide::query {
namespace {

using namespace cli;

// Prints the verdict as one line. `facts` are what JSON says besides the sentence.
void announce(const Arguments& arguments, Json facts, const Message& sentence) {
  const std::string text = printable(translate(sentence));
  if (!arguments.has("json")) return print(text + '\n');
  facts["message"] = text;
  print_line(facts);
}

Exit judge_arrival(const Arguments& arguments, Json facts, std::uint64_t length,
                   const Result& best) {
  // A solution that meets the proved lower bound is shortest, whether or not the search ended.
  if (best.status != Status::kSolved && best.lower_bound != length) {
    facts["lower_bound"] = best.lower_bound;
    if (best.upper_bound < length)
      facts.update({{"upper_bound", best.upper_bound}, {"optimal", false}});
    announce(
        arguments, facts,
        best.upper_bound < length
            ? say("Legal, and it arrives in {}, but {} are enough. The shortest takes at least {}.",
                  counted_moves(length), best.upper_bound, best.lower_bound)
            : say("Legal, and it arrives in {}. The shortest takes at least {}.",
                  counted_moves(length), best.lower_bound));
    return conclude(arguments, best);
  }
  const std::uint64_t excess = length - best.lower_bound;
  facts.update({{"shortest", best.lower_bound}, {"excess", excess}, {"optimal", excess == 0}});
  announce(arguments, facts,
           excess == 0
               ? say("Legal, and it arrives in {}, which is the shortest.", counted_moves(length))
               : say("Legal, and it arrives in {}: {} more than the shortest, {}.",
                     counted_moves(length), excess, best.lower_bound));
  return Exit::kDone;
}

Exit judge_shortfall(const Arguments& arguments, Json facts, std::uint64_t length,
                     const Result& rest) {
  Message sentence = say("Legal for {}, but it does not reach the goal.", counted_moves(length));
  if (rest.status == Status::kSolved) {
    facts["remaining"] = rest.length;
    sentence =
        say("Legal for {}, but it stops {} short of the goal.", counted_moves(length), rest.length);
  } else if (rest.status == Status::kUnsolvable) {
    sentence = say("Legal for {}, but it ends in an unsolvable position.", counted_moves(length));
  } else if (rest.upper_bound != kInfinite) {
    facts.update({{"lower_bound", rest.lower_bound}, {"upper_bound", rest.upper_bound}});
    sentence = say("Legal for {}, but it stops {} to {} short of the goal.", counted_moves(length),
                   rest.lower_bound, rest.upper_bound);
  }
  announce(arguments, facts, sentence);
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
  const std::unique_ptr<Puzzle> puzzle = read_puzzle(arguments, operands[0], rules, &options);
  const Solver solver = open_solver(arguments);
  const auto [start, position, length, illegal_move, foul] = replay_solution(
      *puzzle, join(std::span(operands).subspan(1), " "), /*keep_metric=*/arguments.has("metric"));

  const bool arrives = !foul && position->at_goal();
  Json facts{{"kind", start->kind()},
             {"legal", !foul},
             {"arrives", arrives},
             {"length", length},
             {"position", position->notation()}};
  if (arguments.has("boards") && !arguments.has("json")) {
    require_room_to_draw(*position, 0, options.limits);
    print(draw_board(position->picture(), use_colour()) + '\n');
  }
  if (foul) {
    facts["illegal_move"] = illegal_move;
    announce(arguments, facts, say("Move {} is illegal: {}.", illegal_move, translate(*foul)));
    return Exit::kNo;
  }
  options.limits = limits_left();
  if (arrives) return judge_arrival(arguments, facts, length, solver.solve(*start, options));
  return judge_shortfall(arguments, facts, length, solver.solve(*position, options));
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "PUZZLE MOVES",
          .summary = say("Replay a solution: is it legal, does it arrive, is it shortest?"),
          .examples = {"query check '>_<' '1 to 2, 3 to 1, 2 to 3'",
                       "query 横刀立马 --json | query check 横刀立马 -"},
          .options = Options{{"boards", "", say("draw the position")}} + puzzle_options() +
                     unproved_options() + search_options() + database_option() + json_option(),
          .run = check};
}

}  // namespace leapslide::query
