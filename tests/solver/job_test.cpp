// What one Solver learns from puzzle to puzzle, and the shortcuts that a hint takes.
#include <gtest/gtest.h>

#include <random>

#include "tests/frogs/oracle.h"
#include "tests/support/process.h"

namespace leapslide {
namespace {

const Rules kBackward{.backward = true};

// Solves the rows of 7 v 7 frogs in a shuffled order, and returns how many of the last hundred
// took a search.
int searches_after_many_rows(const Limits& limits) {
  static const auto distances = frogs::oracle::distances("<<<<<<<_>>>>>>>", kBackward);
  std::vector<std::pair<std::string, Distance>> rows(distances.begin(), distances.end());
  std::ranges::shuffle(rows, std::mt19937_64(1));
  const Solver solver;
  int searches = 0;
  for (int left = 600; left > 0; --left) {
    const auto& [row, distance] = rows[left];
    const Result result = solver.solve(*parse(row, {.rules = kBackward}), {.limits = limits});
    EXPECT_EQ(result.steps.size(), distance) << row;
    EXPECT_EQ(result.source == Source::kSearch, result.expanded > 0) << row;
    EXPECT_TRUE(result.source == Source::kSearch || result.stored == 0) << row;
    EXPECT_GT(result.memory, 0U);
    EXPECT_FALSE(result.advice.empty());
    if (left <= 100) searches += static_cast<int>(result.source != Source::kTable);
  }
  return searches;
}

TEST(Job, ManySearchesPayForAnExactTableAndThenReportItAsTheSource) {
  EXPECT_EQ(searches_after_many_rows({}), 0);
}

TEST(Job, ATableThatWouldCrowdTheMemoryIsNotGeneratedForThem) {
  EXPECT_EQ(searches_after_many_rows({.memory = 900'000}), 100);
}

TEST(Job, AHintBySearchGivesEachMoveTheLengthThatBreadthFirstSearchFinds) {
  const std::vector<std::pair<std::string, Rules>> starts{
      {"BAAC/BAAC/D..E/DF.G", {}},
      {"BAAC/BAAC/D..F/.GG.", {.metric = Metric::kStep}},
      {">>>_<<<", {}},
      {"><>_<><>", kBackward},
      {">>><_<<", {.backward = true, .jump_any = true, .max_jump = 2}},
      {"5 4 3/2 1 0", {}}};
  std::mt19937_64 random(3);
  std::map<Effect, int> seen;
  for (const auto& [text, rules] : starts) {
    const std::unique_ptr<Puzzle> puzzle = parse(text, {.rules = rules});
    for (const Algorithm algorithm : {Algorithm::kAuto, Algorithm::kBfs, Algorithm::kAStar,
                                      Algorithm::kIdaStar, Algorithm::kBranchAndBound}) {
      const Hint hint = Solver().hint(*puzzle, {algorithm});
      ASSERT_EQ(hint.choices.size(), puzzle->legal_moves().size());
      for (const auto& [step, effect, distance] : hint.choices) {
        const std::unique_ptr<Puzzle> next = puzzle->clone();
        next->play(step.move);
        const Result truth = Solver().solve(*next, {Algorithm::kBfs});
        EXPECT_EQ(distance, truth.status == Status::kSolved ? truth.length : kInfinite)
            << next->notation();
        ++seen[effect];
      }
      if (!hint.choices.empty())
        puzzle->play(hint.choices[random() % hint.choices.size()].step.move);
    }
  }
  EXPECT_EQ(seen.size(), 4U);  // all but kUnknown
}

TEST(Job, AHintCountsTheSearchesAfterEachMove) {
  const auto puzzle = parse("><>_<><>", {.rules = kBackward});
  const Result alone = Solver().solve(*puzzle, {Algorithm::kBfs});
  const Result hinted = Solver().hint(*puzzle, {Algorithm::kBfs}).result;
  EXPECT_GT(hinted.expanded, alone.expanded);
  EXPECT_GE(hinted.stored, alone.stored);
}

TEST(Job, AHintNamesTheLimitThatLeftAMoveUnknown) {
  const testing::Scratch scratch;
  ASSERT_EQ(scratch.run({"pdbgen", "build", "frogs:2", "--db", "rows"}).status, 0);
  const std::atomic<bool> cancelled = true;
  // One lookup is too quick for any limit.
  const Hint hint =
      Solver(scratch.path("rows")).hint(*parse("frogs:2"), {.limits = {.cancel = &cancelled}});
  EXPECT_EQ(hint.result.status, Status::kSolved);
  EXPECT_EQ(hint.result.limit.value_or(Message()).text(), "interrupted");
  EXPECT_EQ(std::ranges::count(hint.choices, Effect::kUnknown, &Hint::Choice::effect), 2);
}

TEST(Job, ASearchThatMeetsALimitStillSaysWhatItDid) {
  const auto puzzle = parse("BAAC/BAAC/DEEF/DGHF/I..J");
  for (const Algorithm algorithm :
       {Algorithm::kBfs, Algorithm::kAStar, Algorithm::kBranchAndBound}) {
    const Result result = Solver().solve(*puzzle, {algorithm, {"blocking"}, false, {100'000}});
    EXPECT_EQ(result.status, Status::kLimit);
    EXPECT_GT(result.expanded, 0U);
    EXPECT_GT(result.stored, result.expanded);
    EXPECT_GT(result.memory, 50'000U);
    EXPECT_LE(result.memory, 100'000U);
  }
  // The path outgrows the memory long before the search would next report its nodes.
  const Result deep =
      Solver().solve(*parse("frogs:30"), {Algorithm::kIdaStar, {"crossings"}, false, {30'000}});
  EXPECT_EQ(deep.status, Status::kLimit);
  EXPECT_GT(deep.expanded, 0U);
}

TEST(Job, EstimatesLeaveOutABoundThatTheLimitsDoNotAllow) {
  const auto puzzle = parse("frogs:6", {.rules = kBackward});
  const std::atomic<bool> cancelled = true;
  const auto bounds = [&](const Limits& limits) {
    std::vector<std::string> names;
    for (const Estimate& estimate : Solver().estimates(*puzzle, limits))
      names.push_back(estimate.bound);
    return names;
  };
  using Names = std::vector<std::string>;
  EXPECT_EQ(bounds({}), (Names{"misplaced", "crossings", "pattern"}));
  EXPECT_EQ(bounds({.cancel = &cancelled}), (Names{"misplaced", "crossings"}));
}

}  // namespace
}  // namespace leapslide
