#include "query/output/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/console.h"
#include "cli/text.h"
#include "puzzle/metric.h"
#include "solver/families.h"

namespace leapslide::query {
namespace {

using cli::tr;

std::string verdict(const Puzzle& puzzle, const Result& result) {
  if (result.status == Status::kUnsolvable) return tr("Unsolvable");
  if (result.upper_bound == kInfinite) {
    return tr("No answer yet: a solution takes at least {} moves", result.lower_bound);
  }
  const bool shortest = result.status == Status::kSolved;
  std::string length = counted_moves(result.upper_bound);
  if (!shortest) length = tr("{}; not proved shortest; at least {}", length, result.lower_bound);
  std::string heading = cli::translate(solution_headings()[shortest ? 0 : 1]) + length;
  if (!has_choice_of_metric(puzzle)) return heading;
  return tr("{} in the {} metric", heading, metric_name(puzzle.rules().metric));
}

}  // namespace

std::string counted_moves(std::uint64_t number) {
  return number == 1 ? tr("1 move") : tr("{} moves", number);
}

std::array<Message, 2> solution_headings() {
  return {say("Shortest solution: "), say("Best solution found: ")};
}

std::string summary(const Puzzle& puzzle, const Result& result, std::uint64_t micros) {
  const std::string said = verdict(puzzle, result);
  const std::string time = readable_time(micros);
  const std::uint64_t nodes =
      result.expanded + (result.status == Status::kSolved ? 0 : result.beam_nodes);
  std::string text = result.source == Source::kTable ? tr("{} (from a table, {})", said, time)
                     : result.source == Source::kProof
                         ? tr("{} (by proof, {})", said, time)
                         : tr("{} (by search, {} nodes, {})", said, nodes, time);
  text += '\n';
  // The puzzle is shown as it was read, in case that is not the one that the user meant.
  if (result.status == Status::kUnsolvable) {
    text += cli::tabulate(
        {{tr("position:"), puzzle.notation()}, {tr("goal:"), puzzle.goal_notation()}}, "ll");
  }
  return text;
}

std::string readable_time(std::uint64_t micros) {
  if (micros < 1000) return fmt::format("{} µs", micros);
  const auto milliseconds = static_cast<double>(micros) / 1000;
  return milliseconds < 1000 ? fmt::format("{:.1f} ms", milliseconds)
                             : fmt::format("{:.2f} s", milliseconds / 1000);
}

void advise(const cli::Arguments& arguments, const Result& result) {
  if (result.advice.empty()) return;
  std::string command = "pdbgen build";
  for (const std::string& word : result.advice) command += ' ' + cli::shell_quoted(word);
  if (arguments.has("db")) command += " --db " + cli::shell_quoted(arguments.text("db"));
  cli::tell(
      result.source == Source::kTable
          ? say("this table was generated in memory; to store it for next time, run: {}", command)
          : say("this took a search; to answer from stored tables instead, run: {}", command));
}

cli::Exit conclude(const cli::Arguments& arguments, const Result& result) {
  cli::flush();
  if (result.limit) cli::tell(*result.limit);
  advise(arguments, result);
  return result.limit ? cli::Exit::kLimit : cli::exit_for(result.status);
}

}  // namespace leapslide::query
