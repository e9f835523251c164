#include <fmt/core.h>

#include "cli/console.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/text.h"
#include "query/commands.h"
#include "query/output/board.h"
#include "query/output/wording.h"
#include "query/referee.h"

namespace leapslide::query {
namespace {

using namespace cli;

constexpr std::size_t kMaxSolutionBytes = 64 << 20;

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
  const std::string text =
      text_or_file(join(std::span(operands).subspan(1), " "), kMaxSolutionBytes);
  const WrittenSolution solution(text);
  Rules rules = read_rules(arguments);
  if (!arguments.has("metric")) rules.metric = solution.metric().value_or(rules.metric);
  const std::unique_ptr<Puzzle> start = read_puzzle(arguments, operands[0], rules);
  const std::vector<WrittenMove> moves = solution.moves(*start);
  const Solver solver = open_solver(arguments);

  const std::unique_ptr<Puzzle> position = start->clone();
  // Called once, when the replay has stopped.
  const auto members = [&](bool legal, bool arrives) {
    if (arguments.has("boards") && !arguments.has("json"))
      print(draw_board(position->picture(), use_colour()) + '\n');
    return fmt::format(R"("kind":"{}","legal":{},"arrives":{},"length":{},"position":{})",
                       start->kind(), legal, arrives, moves.size(),
                       json_string(position->notation()));
  };
  for (std::size_t number = 0; const WrittenMove& move : moves) {
    ++number;
    if (const std::optional<Message> foul = play_written(*position, move)) {
      announce(arguments, members(false, false) + fmt::format(R"(,"illegal_move":{})", number),
               say("Move {} is illegal: {}.", number, translate(*foul)));
      return Exit::kNo;
    }
  }
  if (position->at_goal()) {
    return judge_arrival(arguments, members(true, true), moves.size(),
                         solver.solve(*start, options));
  }
  return judge_shortfall(arguments, members(true, false), moves.size(),
                         solver.solve(*position, options));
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
