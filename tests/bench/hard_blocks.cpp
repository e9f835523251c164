// The tables and searches for hard puzzles, beside an earlier version of Leapslide.
#include <fmt/core.h>

#include "base/message.h"
#include "tests/bench/drawing.h"

namespace leapslide::bench {
namespace {

using Pairs = std::vector<std::pair<double, double>>;
constexpr const char* kEarlier = "earlier";

std::string earlier(const Bench& bench, const std::string& program) {
  if (bench.earlier.empty()) throw std::runtime_error("it needs --earlier");
  return bench.earlier / program;
}

struct Run {
  Answer answer;  // timed as a whole process
  double memory;
};

Run solve_with(const Bench& bench, const std::string& query, const Words& words) {
  const Outcome outcome = bench.run(Words{query, "solve", "--json"} + words);
  Answer answer = read_answers(outcome.out).at(0);
  answer.seconds = outcome.seconds;
  return {answer, static_cast<double>(outcome.peak_memory)};
}

// Collects the same puzzles' runs with no database, then and now, and with ours.
struct Comparison {
  void add(const Bench& bench, const Case& puzzle, const Run& before, const std::string& file) {
    const Words words{puzzle.board, "--goal", puzzle.goal};
    const Run now = solve_with(bench, "query", words);
    expect_agreement({puzzle}, {now.answer}, {before.answer});
    bare.emplace_back(now.answer.seconds, before.answer.seconds);
    savings.push_back(before.memory / now.memory);
    if (file.empty()) return;
    const Run with = solve_with(bench, "query", words + Words{"--db", file});
    expect_agreement({puzzle}, {with.answer}, {before.answer});
    stored.emplace_back(with.answer.seconds, before.answer.seconds);
  }

  void report(Bench& bench, const std::string& puzzles, double stored_target) {
    if (bare.empty()) return;
    bench.report_spread(puzzles, "no database", kEarlier, bare, 3);
    std::ranges::sort(savings);
    bench.report({puzzles + ", memory, median", "", kEarlier, savings[savings.size() / 2], 5});
    bench.report({puzzles + ", memory, worst", "", kEarlier, savings.front()});
    if (!stored.empty())
      bench.report_spread(puzzles, "tables stored", kEarlier, stored, stored_target);
  }

  Pairs bare, stored;
  std::vector<double> savings;
};

// Adds those of the drawn boards that are solvable, and that the earlier version takes from
// one to five seconds on.
void add_slow_boards(Bench& bench, const std::function<Case()>& draw, std::size_t wanted,
                     const std::string& file, Comparison& comparison) {
  const std::size_t end = comparison.bare.size() + wanted;
  for (std::size_t tries = 0; tries < 12 * wanted && comparison.bare.size() < end; ++tries) {
    const Case puzzle = draw();
    const Run before = solve_with(bench, earlier(bench, "query"),
                                  {puzzle.board, "--goal", puzzle.goal, "--timeout", "5"});
    if (before.answer.length >= 0 && before.answer.seconds > 1)
      comparison.add(bench, puzzle, before, file);
  }
}

// Each has over 10^8 positions. The first has walls, and the second, which is its own mirror image,
// has L-shaped pieces too.
const Group kGeneration("versus-generation", Group::kSlow, [](Bench& bench) {
  for (const auto& [name, form] :
       {std::pair("blocks:5x7:piece:gaps=5:walls=80010:keep=3x1,21x9,63@28:melt=1", ""),
        {"blocks:5x7:piece:gaps=4:walls=1b:keep=3x2,21x1,23x1,43x1,63x1,e2@2:melt=1", ":folded"}}) {
    const Words threads{"--threads", "2"};
    const double ours = bench.build("set.lmdb", Words{name + std::string(form)} + threads).seconds;
    const double theirs =
        bench.build("set.lmdb", Words{name} + threads, {earlier(bench, "pdbgen")}).seconds;
    bench.report(fmt::format("generating `{}{}`", name, form), ours, kEarlier, theirs, 15);
  }
});

const Group kClimb("versus-climb", Group::kSlow, [](Bench& bench) {
  const Outcome built = bench.build("climb.lmdb", {"Climb 15 Winter"});
  bench.report({"`pdbgen build 'Climb 15 Winter'`",
                fmt::format("{}, peak {}, file {}", readable_seconds(built.seconds),
                            readable_size(built.peak_memory),
                            readable_size(file_size(bench.scratch().path("climb.lmdb"))))});
  Comparison comparison;
  for (const Case& puzzle : read_cases(bench.run({"query", "list", "western", "--json"}).out)) {
    if (puzzle.board.size() != std::string_view("##.##/").size() * 8 - 1) continue;
    const Words words{puzzle.board, "--goal", puzzle.goal, "--memory", "16GB"};
    comparison.add(bench, puzzle, solve_with(bench, earlier(bench, "query"), words), "climb.lmdb");
  }
  comparison.report(bench, "Climb 15", 200);
});

const Group kFresh("versus-fresh", Group::kSlow, [](Bench& bench) {
  std::mt19937_64 random = bench.generator();
  Comparison any, alike;
  add_slow_boards(
      bench, [&] { return random_mixed_board(random); }, 9, "", any);
  any.report(bench, "fresh boards", 0);

  for (const Case& model : {Case{"AABB#/AACBD/.E.DD/F.GGH/FFGIH/JKIIL/JMNNL",
                                 "...../...../...../...../...../...AA/...AA"},
                            Case{"AABC#/AABD./E.FD./EGFH#/IGJ.K/ILJMK/NNOM.",
                                 "...../...../...../...../...../...AA/...AA"}}) {
    bench.build("set.lmdb", {model.board, "--goal", model.goal});
    add_slow_boards(
        bench, [&] { return relaid(model, random); }, 4, "set.lmdb", alike);
  }
  alike.report(bench, "fresh boards of a stored piece set", 100);
});

// The baseline visits the whole component. Its time is for that alone, and ours for a process.
const Group kComponents("components", Group::kSlow, [](Bench& bench) {
  if (bench.rule_rivals().empty()) throw std::runtime_error("it needs ../shared/baseline");
  constexpr double kWorthTiming = 0.05;
  Pairs times;
  for (const std::string file : {"blocks_published.tsv", "rules_published.tsv"}) {
    for (testing::Record record : testing::shared_records(file)) {
      if (record["computed"].empty() || record["rules"].starts_with("gates")) continue;
      const Case puzzle{record["board"], record["goal"], record["metric"],
                        std::stoi(record["computed"]), record["rules"] + " whole"};
      Words words{puzzle.board, "--goal", puzzle.goal, "--metric", puzzle.metric};
      if (!record["rules"].empty()) words.push_back("--" + record["rules"]);
      const Answer theirs = ask_within(bench, bench.rule_rivals().front(), puzzle, 3'000'000);
      if (theirs.length == kUnanswered) continue;
      const double seconds = bench.build("own.lmdb", words).seconds;
      const Run run = solve_with(bench, "query", words + Words{"--db", "own.lmdb"});
      expect_agreement({puzzle}, {run.answer}, {theirs});
      if (run.answer.expanded != 0) throw std::runtime_error(record["name"] + " took a search");
      if (theirs.seconds > kWorthTiming) times.emplace_back(seconds, theirs.seconds);
    }
  }
  bench.report_spread("published puzzles", "building a table", "baseline", times, 1);
});

// Each version has the tables that it builds with `--memory 8G`.
const Group kKorfFelner("versus-5x5", Group::kSlow, [](Bench& bench) {
  std::vector<testing::Record> records = testing::shared_records("korf_felner50.tsv");
  if (records.empty()) throw std::runtime_error("it needs ../shared/data/korf_felner50.tsv");
  std::ranges::sort(records, {}, [](const auto& record) { return std::stod(record.at("nodes")); });
  Cases cases;
  for (const testing::Record& record : std::span(records).first(10)) {
    cases.push_back({record.at("tiles"), "", "step", std::stoi(record.at("optimum"))});
  }
  const auto time_with = [&](const std::string& pdbgen, const std::string& query) {
    const Outcome built = bench.build("five.lmdb", {"tiles:5x5", "--memory", "8G"}, {pdbgen});
    bench.report(
        {fmt::format("`{} build tiles:5x5 --memory 8G`", pdbgen == "pdbgen" ? pdbgen : kEarlier),
         fmt::format("{}, file {}", readable_seconds(built.seconds),
                     readable_size(file_size(bench.scratch().path("five.lmdb"))))});
    Answers answers;
    for (const Case& one : cases) {
      answers.push_back(
          solve_with(bench, query, {one.board, "--goal", "blank-first", "--db", "five.lmdb"})
              .answer);
    }
    expect_agreement(cases, answers);
    return answers;
  };
  const Answers ours = time_with("pdbgen", "query");
  const Answers theirs = time_with(earlier(bench, "pdbgen"), earlier(bench, "query"));
  Pairs times;
  for (std::size_t at = 0; at < cases.size(); ++at)
    times.emplace_back(ours[at].seconds, theirs[at].seconds);
  bench.report_spread("of Korf and Felner's easiest", "one process each", kEarlier, times, 3);
  bench.report("all ten", total(ours).seconds, kEarlier, total(theirs).seconds, 3);
});

}  // namespace
}  // namespace leapslide::bench
