#include "cli/options.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "cli/console.h"
#include "cli/text.h"
#include "solver/job.h"

namespace leapslide::cli {
namespace {

constexpr unsigned kMaxThreads = 1024;

// Takes a number off the front of `text`; gives 0 if there is none.
double take_amount(std::string_view& text) {
  double amount = 0;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), amount).ptr -
                     text.data());
  return std::isfinite(amount) ? amount : 0;
}

// As in coreutils, 2G and 2GiB count in 1024s and 2GB in 1000s.
std::uint64_t read_size(const Arguments& arguments, std::string_view option) {
  const std::string_view text = arguments.text(option);
  std::string_view rest = text;
  double bytes = take_amount(rest);
  std::string unit(trim(rest));
  for (char& letter : unit) letter = std::toupper(static_cast<unsigned char>(letter));
  const std::size_t power = unit.empty() ? 0 : std::string_view("KMGT").find(unit.front()) + 1;
  if (power != 0) unit.erase(0, 1);
  bytes *= std::pow(unit == "B" ? 1000 : 1024, power);
  if (bytes < 1 || bytes > 1e18 || !(unit.empty() || unit == "B" || unit == "IB")) {
    throw InputError(say("--{} takes a size such as 500M or 2G, not '{}'", option, excerpt(text)));
  }
  return static_cast<std::uint64_t>(bytes);
}

std::optional<std::uint64_t> read_disk(const Arguments& arguments) {
  if (!arguments.has("disk")) return std::nullopt;
  return arguments.text("disk") == "0" ? 0 : read_size(arguments, "disk");
}

double read_seconds(std::string_view text) {
  std::string_view unit = text;
  const double seconds = take_amount(unit);
  if (seconds <= 0 || !(unit.empty() || unit == "s")) {
    throw InputError(say("--timeout takes a number of seconds above 0, not '{}'", excerpt(text)));
  }
  return seconds;
}

}  // namespace

Options json_option() { return {{"json", "", say("write JSON")}}; }

Options database_option() {
  return {{"db", "FILE", say("the database (default: $LEAPSLIDE_DB, else under $XDG_DATA_HOME)")}};
}

std::filesystem::path database_path(const Arguments& arguments) {
  if (!arguments.has("db")) return Solver::default_database();
  if (arguments.text("db").empty()) throw InputError(say("{} needs a value; see --help", "--db"));
  return arguments.text("db");
}

Solver open_solver(const Arguments& arguments) {
  const std::filesystem::path file = database_path(arguments);
  std::error_code unreadable;
  return arguments.has("db") || exists(file, unreadable) ? Solver(file) : Solver();
}

Options puzzle_options() {
  return Options{{"goal", "GOAL", say("the goal, in the puzzle's notation")},
                 {"kind", "KIND", say("frogs, blocks or tiles, where the text leaves a doubt")},
                 {"format", "NAME", say("the notation to read, such as hex, where two fit")}} +
         rule_options();
}

Options limit_options() {
  return {{"memory", "SIZE", say("use at most this, such as 2G (default: half the machine's)")},
          {"timeout", "SECONDS", say("give up after this long")},
          {"threads", "N", say("use N threads (default: one for each core)")}};
}

Limits read_limits(const Arguments& arguments) {
  return {.memory = arguments.has("memory") ? read_size(arguments, "memory") : 0,
          .seconds = arguments.has("timeout") ? read_seconds(arguments.text("timeout")) : 0,
          .threads = static_cast<unsigned>(arguments.number("threads", 1, kMaxThreads).value_or(0)),
          .cancel = &interrupted(),
          .progress = show_progress,
          .disk = read_disk(arguments)};
}

Options search_options() {
  return Options{{"algorithm", "NAME",
                  say("auto (the default), bfs, astar, idastar, bnb, bidirectional or frontier")},
                 {"bounds", "A,B", say("search with just these lower bounds")},
                 {"disk", "SIZE",
                  say("once memory is full, use this much disk (default: 4 times the memory)")}} +
         limit_options();
}

Options unproved_options() {
  return {{"any", "", say("spend the time on a short solution, not on proving the shortest")},
          {"weight", "W", say("search faster, for a solution at most W times the shortest")}};
}

double read_weight(std::string_view text) {
  std::string_view rest = text;
  const double weight = take_amount(rest);
  if (!rest.empty() || weight < 1 || weight > SolveOptions::kHeaviest)
    throw InputError(
        say("a weight is a number from 1 to {}", std::lround(SolveOptions::kHeaviest)));
  return weight;
}

double weight_option(const Arguments& arguments) {
  return arguments.has("weight") ? read_weight(arguments.text("weight")) : 1;
}

SolveOptions read_solve_options(const Arguments& arguments) {
  SolveOptions options{.algorithm = static_cast<Algorithm>(
                           arguments.choice("algorithm", kAlgorithmNames).value_or(0)),
                       .bounds = arguments.list("bounds"),
                       .limits = read_limits(arguments),
                       .any = arguments.has("any"),
                       .weight = weight_option(arguments)};
  check_options(options);
  return options;
}

}  // namespace leapslide::cli
