// What one Solver learns from puzzle to puzzle, and the shortcuts that a hint takes.
#include <gtest/gtest.h>

#include <random>

#include "tests/frogs/oracle.h"

namespace leapslide {
namespace {

const Rules kBackward{.backward = true};

// Solves the rows of 7 v 7 frogs in a shuffled order, and returns the nodes of the last hundred
// beyond those on their solutions.
std::uint64_t detours_after_many_rows(const Limits& limits) {
  static const auto distances = frogs::oracle::distances("<<<<<<<_>>>>>>>", kBackward);
  std::vector<std::pair<std::string, Distance>> rows(distances.begin(), distances.end());
  std::ranges::shuffle(rows, std::mt19937_64(1));
  const Solver solver;
  std::uint64_t detours = 0;
  for (int left = 600; left > 0; --left) {
    const auto& [row, distance] = rows[left];
    const Result result = solver.solve(*parse(row, {.rules = kBackward}), {.limits = limits});
    EXPECT_EQ(result.steps.size(), distance) << row;
    EXPECT_EQ(result.source, Source::kSearch);
    EXPECT_FALSE(result.advice.empty());
    if (left <= 100) detours += result.expanded - distance;
  }
  return detours;
}

TEST(Job, ManySearchesPayForAnExactTableAndThenFollowIt) {
  EXPECT_EQ(detours_after_many_rows({}), 0U);
}

TEST(Job, ATableThatWouldCrowdTheMemoryIsNotGeneratedForThem) {
  EXPECT_GT(detours_after_many_rows({.memory = 900'000}), 0U);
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

}  // namespace
}  // namespace leapslide
