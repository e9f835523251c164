#include "tests/bench/matrix/trial.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "cli/text.h"
#include "puzzle/metric.h"

namespace leapslide::bench {
namespace {

// The baseline takes small boards of tiles as blocks that all have goals.
std::string as_blocks(std::string tiles) {
  std::erase(tiles, ' ');
  std::ranges::replace(tiles, '0', '.');
  return tiles;
}

std::string as_list(std::string tiles) {
  std::ranges::replace_if(
      tiles, [](char letter) { return letter == ' ' || letter == '/'; }, ',');
  return tiles;
}

// Who answers this position for comparison, and how it is put to them.
std::pair<std::optional<Rival>, Case> plain_question(const Bench& bench, const Subject& subject,
                                                     const Case& one) {
  const Rules& rules = subject.rules;
  if (subject.model.starts_with("frogs")) {
    return {Rival{"plain BFS", {"plain-frogs"}},
            {one.board, one.goal,
             fmt::format("{:d},{:d},{}", rules.backward, rules.jump_any, rules.max_jump)}};
  }
  if (!subject.exact) {
    const std::vector<Rival>& peers = bench.tile_peers();
    return {peers.empty() ? std::nullopt : std::optional(peers.front()),
            {as_list(one.board), as_list(one.goal), "step"}};
  }
  return {bench.baseline() != nullptr ? std::optional(*bench.baseline()) : std::nullopt,
          subject.model.starts_with("tiles")
              ? Case{as_blocks(one.board), as_blocks(one.goal), "step"}
              : Case{one.board, one.goal, std::string(metric_name(rules.metric))}};
}

}  // namespace

Trial::Trial(Bench& of, Subject about) : bench(of), subject(std::move(about)) {
  build_seconds = bench.build(database, with_rules({subject.model})).seconds;
  const auto listed = nlohmann::json::parse(run({"pdbgen", "list", "--json"}, Tables::kStored).out);
  for (const auto& table : listed["tables"]) solvable_stored += table["solvable"].get<double>();

  const Words draw{"query",   "random",
                   "--json",  subject.model,
                   "--count", subject.exact ? "2000" : "20",
                   "--seed",  std::to_string(bench.generator()())};
  cases = read_cases(run(with_rules(draw), Tables::kStored).out);
  ask_plain_solver();
}

void Trial::ask_plain_solver() {
  constexpr std::size_t kFewest = 5, kMost = 30;
  constexpr double kSeconds = 2;
  Answers answers;
  for (const Case& one : cases) {
    if (sample.size() >= (plain_process > kSeconds ? kFewest : kMost)) break;
    sample.push_back(one);
    const auto [rival, question] = plain_question(bench, subject, one);
    if (!rival) continue;
    const Outcome outcome = bench.run(rival->command, line_for_rival(question));
    answers.push_back(read_rival_answers(outcome.out).at(0));
    plain_process += outcome.seconds;
  }
  if (answers.empty()) return;
  expect_agreement(sample, answers);
  const Answer sum = total(answers);
  plain_per_state_ = sum.seconds / static_cast<double>(sum.states);
  plain_search = sum.seconds / static_cast<double>(sample.size());
  plain_process /= static_cast<double>(sample.size());
}

void Trial::prepare(Tables tables) const {
  if (tables != Tables::kCold) return;
  const int file = open(database.c_str(), O_RDONLY);
  require(posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED) == 0, "the file cache can be dropped");
  close(file);
}

Words Trial::database_option(Tables tables) const {
  return tables == Tables::kNone ? Words() : Words{"--db", database};
}

Words Trial::with_rules(Words command) const {
  const Rules& rules = subject.rules;
  command = command + Words{"--metric", std::string(metric_name(rules.metric)), "--max-jump",
                            std::to_string(rules.max_jump)};
  if (!subject.goal.empty()) command = command + Words{"--goal", subject.goal};
  if (rules.backward) command.emplace_back("--backward");
  if (rules.jump_any) command.emplace_back("--jump-any");
  return command;
}

Outcome Trial::run(Words command, Tables tables, const std::string& input) const {
  constexpr double kQuick = 0.03;
  command = command + database_option(tables);
  std::vector<Outcome> runs;
  do {
    prepare(tables);
    runs.push_back(bench.run(command, input));
    require(runs.back().status == 0, cli::join(command, " ") + " succeeds");
  } while (runs.size() < 3 && runs.front().seconds < kQuick);
  std::ranges::sort(runs, {}, &Outcome::seconds);
  return runs[runs.size() / 2];
}

double Trial::plain_visit(double positions) const {
  return plain_process - plain_search + positions * plain_per_state_;
}

double Trial::plain_write(std::uint64_t bytes) const {
  return bench
      .run({"dd", "if=/dev/zero", "bs=128K", fmt::format("count={}", bytes), "iflag=count_bytes"},
           "", 3)
      .seconds;
}

void require(bool holds, const std::string& claim) {
  if (!holds) throw std::runtime_error("it is not true that " + claim);
}

}  // namespace leapslide::bench
