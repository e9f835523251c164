// Solving, hinting, checking and drawing, through each interface that offers them.
#include <nlohmann/json.hpp>

#include "puzzle/metric.h"
#include "tests/bench/matrix/trial.h"
#include "tests/support/server.h"

namespace leapslide::bench {
namespace {

using Timer = std::chrono::steady_clock;

double seconds_each(Timer::time_point began, std::size_t count) {
  return std::chrono::duration<double>(Timer::now() - began).count() / static_cast<double>(count);
}

// `check` is given the solution that `solve` found.
Timing one_shot(const Trial& trial, Tables tables, const std::string& command) {
  std::string printed;
  double seconds = 0;
  for (const Case& one : trial.sample) {
    Words words = trial.with_rules({"query", command, one.board, "--json"});
    std::string solution;
    if (command == "check") {
      solution = trial.run(trial.with_rules({"query", one.board, "--json"}), Tables::kStored).out;
      words.emplace_back("-");
    }
    const Outcome outcome = trial.run(words, tables, solution);
    require(command != "check" || outcome.out.find(R"("optimal":true)") != std::string::npos,
            "our own solution is judged the shortest");
    printed += outcome.out;
    seconds += outcome.seconds;
  }
  expect_agreement(trial.sample, read_answers(printed));
  return {seconds / static_cast<double>(trial.sample.size()), trial.plain_process};
}

// Solves the positions that were drawn, to see that they have the lengths stated.
void expect_true_lengths(const Trial& trial, const std::string& drawn) {
  const Cases cases = read_cases(drawn);
  std::string lines;
  for (const Case& one : cases) lines += one.board + '\n';
  const Words batch = trial.with_rules({"query", "batch", "--length-only"});
  expect_agreement(cases, read_answers(trial.run(batch, Tables::kStored, lines).out));
}

Timing one_shot_random(const Trial& trial, Tables tables) {
  constexpr int kSeeds = 5;
  std::mt19937_64 random = trial.bench.generator();
  std::string printed;
  double seconds = 0;
  for (int drawn = 0; drawn < kSeeds; ++drawn) {
    const Words command{"query",  "random", trial.subject.model,
                        "--json", "--seed", std::to_string(random())};
    const Outcome outcome = trial.run(trial.with_rules(command), tables);
    printed += outcome.out;
    seconds += outcome.seconds;
  }
  expect_true_lengths(trial, printed);
  return {seconds / kSeeds, trial.plain_process};
}

Timing batch(const Trial& trial, Tables tables) {
  std::string lines;
  for (const Case& one : trial.cases) lines += one.board + '\n';
  const Outcome outcome = trial.run(trial.with_rules({"query", "batch"}), tables, lines);
  expect_agreement(trial.cases, read_answers(outcome.out));
  // Like ours, the plain solver's process starts only once.
  const auto count = static_cast<double>(trial.cases.size());
  return {outcome.seconds / count, trial.plain_search + trial.plain_visit(0) / count};
}

// One client asks a fresh server. The yardstick adds the time of a fixed reply.
Timing over_http(const Trial& trial, Tables tables, const std::string& command) {
  constexpr std::size_t kMostRequests = 400;
  const Rules& rules = trial.subject.rules;
  const Cases cases(trial.cases.begin(),
                    trial.cases.begin() + std::min(trial.cases.size(), kMostRequests));
  Words requests;
  for (const Case& one : cases) {
    const nlohmann::json body{{"puzzle", one.board},
                              {"goal", one.goal},
                              {"metric", metric_name(rules.metric)},
                              {"backward", rules.backward},
                              {"jump_any", rules.jump_any},
                              {"max_jump", rules.max_jump}};
    requests.push_back(testing::http_request("POST /api/" + command, body.dump()));
  }
  trial.prepare(tables);
  const testing::Server server(trial.database_option(tables));
  testing::Connection connection(server.port);
  std::string replies;
  const auto time = [&](const Words& asked) {
    replies.clear();
    const auto began = Timer::now();
    for (const std::string& request : asked) {
      connection.write(request);
      replies += connection.read().body;
    }
    return seconds_each(began, asked.size());
  };
  const double fixed = time(Words(kMostRequests, testing::http_request("GET /icon.svg")));
  const double ours = time(requests);
  command == "random" ? expect_true_lengths(trial, replies)
                      : expect_agreement(cases, read_answers(replies));
  return {ours, trial.plain_search == 0 ? 0 : trial.plain_search + fixed};
}

// A fresh Solver, whose opening is timed too.
Timing in_library(const Trial& trial, Tables tables, const std::string& command) {
  Answers answers;
  trial.prepare(tables);
  const auto began = Timer::now();
  const Solver solver = tables == Tables::kNone ? Solver() : Solver(trial.database);
  for (const Case& one : trial.cases) {
    const auto puzzle =
        parse(one.board, {.goal = trial.subject.goal, .rules = trial.subject.rules});
    const Result result = command == "hint" ? solver.hint(*puzzle).result : solver.solve(*puzzle);
    answers.push_back(
        {result.status == Status::kSolved ? static_cast<int>(result.length) : kUnanswered});
  }
  const double ours = seconds_each(began, answers.size());
  expect_agreement(trial.cases, answers);
  return {ours, trial.plain_search};
}

}  // namespace

std::vector<MatrixJob> puzzle_jobs() {
  const std::vector all{Tables::kStored, Tables::kCold, Tables::kNone};
  std::vector<MatrixJob> jobs;
  const auto add = [&](const std::string& before, const std::string& after, auto time,
                       const Words& commands) {
    for (const std::string& command : commands) {
      jobs.push_back(
          {before + command += after, all, false,
           [=](const Trial& trial, Tables tables) { return time(trial, tables, command); }});
    }
  };
  add("`query ", "`", one_shot, {"solve", "hint", "check"});
  jobs.push_back({"`query random`", all, false, one_shot_random});
  jobs.push_back({"`query batch`", all, false, batch});
  add("`/api/", "`", over_http, {"solve", "hint", "random"});
  add("`Solver::", "`", in_library, {"solve", "hint"});
  return jobs;
}

}  // namespace leapslide::bench
