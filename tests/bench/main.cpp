#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

#include <algorithm>

#include "cli/console.h"
#include "cli/program.h"
#include "cli/text.h"
#include "tests/bench/chart.h"

namespace leapslide::bench {

Group::Group(const char* group_name, Pace group_pace, void (*group_jobs)(Bench&))
    : pace(group_pace), jobs(group_jobs) {
  all()[group_name] = this;
}

std::map<std::string, const Group*>& Group::all() {
  static std::map<std::string, const Group*> groups;
  return groups;
}

namespace {

Words read_command(std::string_view text) {
  Words command = boost::program_options::split_unix(std::string(text));
  // The programs run in a scratch directory.
  for (std::string& word : command) {
    if (std::filesystem::is_regular_file(word)) word = std::filesystem::absolute(word);
  }
  return command;
}

std::vector<Rival> read_rivals(const cli::Arguments& arguments, const std::string& baseline,
                               const std::string& peer) {
  std::vector<Rival> rivals;
  for (const std::string& option : {baseline, peer}) {
    const Words command = read_command(arguments.text(option));
    if (!command.empty())
      rivals.push_back({option == baseline ? "baseline" : "peer", command, option == baseline});
  }
  return rivals;
}

std::vector<Rival> read_tile_peers(const cli::Arguments& arguments) {
  std::vector<Rival> peers;
  for (const std::string_view text : cli::split(arguments.text("tile-peers"), ',')) {
    const Words command = read_command(text);
    if (!command.empty()) peers.push_back({std::filesystem::path(command.back()).stem(), command});
  }
  return peers;
}

cli::Exit run_groups(const cli::Arguments& arguments) {
  Words names = arguments.operands();
  for (const auto& [name, group] : Group::all()) {
    const bool slow = group->pace == Group::kSlow;
    if (arguments.has("list")) cli::print(name + (slow ? " (slow)\n" : "\n"));
    if (arguments.operands().empty() && (!slow || arguments.has("slow"))) names.push_back(name);
  }
  if (arguments.has("list")) return cli::Exit::kDone;
  for (const std::string& name : names) {
    if (!Group::all().contains(name))
      throw InputError(say("there is no group {}; see --list", name));
  }

  const std::uint64_t seed = arguments.number("seed", 0, ~0U).value_or(std::random_device()());
  Bench bench(read_rivals(arguments, "baseline", "peer"), read_tile_peers(arguments),
              read_rivals(arguments, "rules-baseline", "rush-peer"), seed);
  if (arguments.has("earlier"))
    bench.earlier = std::filesystem::absolute(arguments.text("earlier"));
  cli::print(fmt::format("Seed {}.\n", seed));
  cli::Exit exit = cli::Exit::kDone;
  for (const std::string& name : names) {
    try {
      Group::all().at(name)->jobs(bench);
    } catch (const std::runtime_error& error) {
      cli::tell(say("{} failed: {}", name, error.what()));
      exit = cli::Exit::kNo;
    }
    if (cli::interrupted()) return cli::Exit::kLimit;
  }
  if (arguments.has("chart"))
    cli::write_file(std::string(arguments.text("chart")), draw_chart(bench.rows()));
  return exit;
}

}  // namespace
}  // namespace leapslide::bench

int main(int argc, char** argv) {
  using namespace leapslide;
  const Message summary =
      say("Time Leapslide beside the baseline and a peer, and compare answers.");
  const cli::Command run{
      .name = "run",
      .operands = "[GROUP...]",
      .summary = summary,
      .examples = {"tests/bench/run batch one-shot --peer ./other-solver"},
      .options = {{"peer", "COMMAND", say("another solver that speaks the baseline's protocol")},
                  {"tile-peers", "COMMAND,...", say("solvers of the 15-puzzle, likewise")},
                  {"baseline", "COMMAND", say("the baseline (default: built from ../shared)")},
                  {"rush-peer", "COMMAND", say("a solver of Rush Hour, likewise")},
                  {"rules-baseline", "COMMAND",
                   say("the baseline for rails, gates and like pieces")},
                  {"earlier", "FOLDER", say("where query and pdbgen of another version are")},
                  {"seed", "N", say("draws the random puzzles (default: a fresh one)")},
                  {"slow", "", say("also run the groups that take many minutes")},
                  {"chart", "FILE", say("draw the headline ratios of this run as SVG")},
                  {"list", "", say("list the groups")}},
      .run = bench::run_groups};
  return cli::run({"leapslide-bench", summary, {run}, "run"}, argc, argv);
}
