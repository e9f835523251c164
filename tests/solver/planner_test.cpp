#include "planner/planner.h"

#include <gtest/gtest.h>

#include "puzzle/model.h"
#include "solver/families.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kGigabyte = 1 << 30;

std::vector<std::string> stored_for(std::string_view board, std::string_view goal,
                                    std::uint64_t memory, bool named = false) {
  const auto puzzle = parse(board, {goal});
  return Planner(abstractions_of(*puzzle).candidates({}, nullptr))
      .to_store(memory, named, memory / 2)
      .tables;
}

TEST(Planner, BuildsNothingThatAnExactTableSupersedes) {
  const auto tables =
      stored_for("AA...../AA...../..BB.../..BB.../......./....CC./.......",
                 "......./......./......./......./......./.....AA/.....AA", 8 * kGigabyte);
  ASSERT_EQ(tables.size(), 1U);
  EXPECT_TRUE(space_of(tables[0])->spec().exact);
  EXPECT_EQ(space_of(tables[0])->positions(), 32'848U);
}

TEST(Planner, TakesNoMeltThatForgetsAGoalForTheExactTable) {
  const auto tables = stored_for("ABC/DE./...", ".../.../.BA", kGigabyte);
  EXPECT_EQ(
      tables,
      std::vector{abstractions_of(*parse("ABC/DE./...", {".../.../.BA"})).exact_table().value()});
}

TEST(Planner, KeepsTheUsualPatternsBesideLargeOnesThatASmallerSearchCouldNotHold) {
  const auto usual = stored_for("tiles:4x4", "", 4 * kGigabyte);
  const auto both = stored_for("tiles:4x4", "", 4 * kGigabyte, /*named=*/true);
  ASSERT_EQ(usual.size(), 3U);
  ASSERT_EQ(both.size(), 5U);
  EXPECT_TRUE(std::equal(usual.begin(), usual.end(), both.begin()));
}

TEST(Planner, AdvisesABuildOnlyIfItWouldSucceedAndPay) {
  const auto advice = [](std::string_view board, std::string_view goal = "") {
    return Solver().solve(*parse(board, {goal})).advice;
  };
  EXPECT_FALSE(advice("横刀立马").empty());
  EXPECT_TRUE(advice("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15").empty());  // it needed no table
  EXPECT_TRUE(advice("frogs:200").empty());
  // No table of this board can be made.
  EXPECT_TRUE(advice("ABCDEFGHIJK/.........../LMNOPQRSTUV/.........../WXYZabcdefg",
                     "B........../.........../.........../.........../...........")
                  .empty());
}

// A heuristic that weakens, or a search that changes, shows here first. Where a change is meant,
// update these and the table in docs/search.md.
TEST(NodeCounts, StayAsTheyAre) {
  struct Pin {
    std::string_view board, goal;
    Algorithm algorithm;
    std::vector<std::string> bounds;
    std::uint64_t expanded;
    Rules rules = {};
  };
  constexpr std::string_view kFive = "AABCD/AABCD/EEFFG/HIJJG/KL..M",
                             kCorner = "...../...../...../...AA/...AA";
  constexpr std::string_view kCard = "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.";
  using enum Algorithm;
  for (const Pin& pin :
       std::vector<Pin>{{"横刀立马", "", kBfs, {}, 11'960},
                        {"横刀立马", "", kAStar, {}, 9'330},
                        {"横刀立马", "", kAStar, {"blocking"}, 11'810},
                        {"横刀立马", "", kIdaStar, {}, 343'888},
                        {kFive, kCorner, kAStar, {}, 65'725},
                        {kCard, "", kBfs, {}, 3'025},
                        {kCard, "", kAuto, {}, 2'810},
                        {kCard, "", kAStar, {"blocking"}, 1'583},
                        {"century", "IIJJ/GF.H/DF.E/DAAE/BAAC", kAuto, {}, 27'322, {.alike = true}},
                        {"######/#BAAC#/#BAAC#/#DEEF#/#DGHF#/#I..J#/##..##", "", kAuto, {}, 9'330},
                        {"frogs:12", "", kAStar, {}, 256},
                        {"frogs:12", "", kIdaStar, {}, 168},
                        {"frogs:8", "", kAStar, {}, 122, {.backward = true}},
                        {"frogs:8", "", kAStar, {"pattern"}, 82, {.backward = true}},
                        {"frogs:9", "", kAStar, {}, 5'328, {.jump_any = true}},
                        {"8 6 7/2 5 4/3 0 1", "", kAStar, {}, 3'915},
                        {"8 6 7/2 5 4/3 0 1", "", kIdaStar, {}, 7'417},
                        {"8 6 7/2 5 4/3 0 1", "", kIdaStar, {"manhattan"}, 17'530},
                        {"8 6 7/2 5 4/3 0 1", "", kIdaStar, {"pattern"}, 137}}) {
    const Result result = Solver().solve(*parse(pin.board, {.goal = pin.goal, .rules = pin.rules}),
                                         {.algorithm = pin.algorithm,
                                          .bounds = pin.bounds,
                                          .length_only = true,
                                          .limits = {.threads = 1},
                                          .proof_only = true});
    EXPECT_EQ(result.expanded, pin.expanded) << pin.board;
  }
}

}  // namespace
}  // namespace leapslide
