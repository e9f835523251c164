#include "tests/bench/bench.h"

#include <fmt/core.h>
#include <malloc.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "cli/console.h"
#include "cli/text.h"

namespace leapslide::bench {
namespace {

// The moves are most of a line, and parsing them would take longer than all that is timed.
nlohmann::json without_moves(std::string_view line) {
  const std::size_t moves = line.find(R"(,"moves":[)");
  if (moves == std::string_view::npos) return nlohmann::json::parse(line);
  return nlohmann::json::parse(
      std::string(line.substr(0, moves)).append(line.substr(line.rfind(']') + 1)));
}

}  // namespace

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Answers read_answers(const std::string& lines) {
  Answers answers;
  for (const std::string_view line : cli::split(cli::trim(lines), '\n')) {
    const nlohmann::json json = without_moves(line);
    answers.push_back(
        {json.value("status", "") == "unsolvable" ? kUnsolvable : json.value("length", kUnanswered),
         json.value<std::uint64_t>("stored", 0), json.value("micros", 0.0) / 1e6,
         json.value("lower_bound", 0), json.value<std::uint64_t>("expanded", 0)});
  }
  return answers;
}

Answers read_rival_answers(const std::string& lines) {
  Answers answers;
  std::istringstream input(lines);
  for (Answer one; input >> one.length >> one.states >> one.seconds;) answers.push_back(one);
  return answers;
}

Answer total(const Answers& answers) {
  Answer sum;
  for (const Answer& answer : answers) {
    sum.states += answer.states;
    sum.expanded += answer.expanded;
    sum.seconds += answer.seconds;
  }
  return sum;
}

void expect_agreement(const Cases& cases, const Answers& ours, const Answers& theirs) {
  if (ours.size() < cases.size()) throw std::runtime_error("some answers are missing");
  for (std::size_t line = 0; line < ours.size(); ++line) {
    const std::size_t index = line % cases.size();
    const int length = ours[line].length;
    const int rivals = index < theirs.size() ? theirs[index].length : kUnanswered;
    for (const int expected : {cases[index].length, rivals}) {
      if (length == kUnanswered || (expected != kUnanswered && expected != length)) {
        throw std::runtime_error(fmt::format("we give {} against {} for {}", length, expected,
                                             line_for_rival(cases[index])));
      }
    }
  }
}

const Rival* Bench::baseline() const {
  const auto found = std::ranges::find(rivals_, true, &Rival::baseline);
  return found == rivals_.end() ? nullptr : &*found;
}

Outcome Bench::run(const Words& command, const std::string& input, unsigned times) const {
  Outcome outcome;
  std::vector<double> seconds;
  while (seconds.size() < times) {
    // A child's peak memory starts from its parent's, so ours is made small and reset first.
    outcome.out.clear();
    outcome.out.shrink_to_fit();
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5;
    outcome = scratch_.run(command, input);
    if (cli::interrupted()) throw std::runtime_error("interrupted");
    if (outcome.status != 0 && outcome.status != 1 && outcome.status != 4) {
      throw std::runtime_error(fmt::format("{} ended with status {}: {}", cli::join(command, " "),
                                           outcome.status, outcome.err));
    }
    seconds.push_back(outcome.seconds);
  }
  std::ranges::sort(seconds);
  outcome.seconds = seconds[times / 2];
  return outcome;
}

Answer Bench::solve(const Case& puzzle, const Words& options) const {
  Words command{"query", puzzle.board, "--json", "--metric", puzzle.metric};
  if (!puzzle.goal.empty()) command = command + Words{"--goal", puzzle.goal};
  const Outcome outcome = run(command + options);
  Answer answer = read_answers(outcome.out).front();
  answer.seconds = outcome.seconds;
  return answer;
}

Answers Bench::ask(const Rival& rival, const Cases& cases) {
  const auto key = [&](const Case& one) {
    return cli::join(rival.command, " ") + line_for_rival(one);
  };
  std::string input;
  std::vector<Answer*> pending;
  for (const Case& one : cases) {
    const auto [entry, fresh] = remembered_.try_emplace(key(one));
    if (!fresh) continue;
    input += line_for_rival(one);
    pending.push_back(&entry->second);
  }
  const Answers given = read_rival_answers(run(rival.command, input).out);
  if (given.size() != pending.size()) {
    throw std::runtime_error(rival.name + " did not write LENGTH STATES SECONDS for each line");
  }
  for (std::size_t line = 0; line < given.size(); ++line) *pending[line] = given[line];
  Answers answers;
  for (const Case& one : cases) answers.push_back(remembered_.at(key(one)));
  return answers;
}

Outcome Bench::build(const std::string& file, const Words& what, const Words& program) const {
  std::filesystem::remove(scratch_.path(file));
  Outcome outcome = run(program + Words{"build", "--db", file} + what);
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return outcome;
}

std::string Bench::standard_database() const {
  std::string file = scratch_.path("standard.lmdb");
  if (!std::filesystem::exists(file)) run({"pdbgen", "build", "--db", file});
  return file;
}

void Bench::report(const Row& row) {
  if (!std::exchange(in_table_, true))
    cli::print("\n| job | ours | yardstick | ratio | target | |\n|---|--:|--:|--:|--:|---|\n");
  rows_.push_back(row);
  const bool judged = row.ratio && row.target != 0;
  cli::print(fmt::format("| {} | {} | {} | {} | {} | {} |\n", row.job, row.ours, row.yardstick,
                         row.ratio ? readable_ratio(*row.ratio) : "",
                         row.target != 0 ? readable_ratio(row.target) : "",
                         !judged                    ? ""
                         : *row.ratio >= row.target ? "met"
                                                    : "**missed**"));
  cli::flush();
}

void Bench::report(const std::string& job, double ours, const std::string& rival, double theirs,
                   double target) {
  if (theirs == 0) return report({job, readable_seconds(ours)});
  report(
      {job, readable_seconds(ours), rival + ' ' + readable_seconds(theirs), theirs / ours, target});
}

std::string line_for_rival(const Case& puzzle) {
  return fmt::format("{} {} {}\n", puzzle.board, puzzle.goal, puzzle.metric);
}

std::string readable_seconds(double seconds) {
  if (seconds < 1e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
  return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

std::string readable_ratio(double ratio) {
  return fmt::format("{:.{}f}x", ratio, ratio < 1 ? 2 : ratio < 20 ? 1 : 0);
}

Cases huarong_cases(const Bench& bench) {
  Cases cases;
  for (const testing::Record& record : testing::shared_records("huarong_published.tsv")) {
    cases.push_back(
        {record.at("board"), "..../..../..../.AA./.AA.", "piece", std::stoi(record.at("piece"))});
  }
  return cases.empty() ? read_cases(bench.run({"query", "list", "--json"}).out) : cases;
}

Cases read_cases(const std::string& lines) {
  Cases cases;
  for (const std::string_view line : cli::split(cli::trim(lines), '\n')) {
    const nlohmann::json json = nlohmann::json::parse(line);
    cases.push_back({json["puzzle"], json["goal"], "piece", json.value("length", kUnanswered)});
  }
  return cases;
}

}  // namespace leapslide::bench
