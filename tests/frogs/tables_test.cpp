#include <gtest/gtest.h>

#include "frogs/family.h"
#include "frogs/tables/exact.h"
#include "frogs/tables/ranking.h"
#include "oracle.h"
#include "retrograde/retrograde.h"

namespace leapslide::frogs {
namespace {

Table table_of(const Space& space) {
  Budget budget;
  return generate(space, budget);
}

Census census_of(const std::string& name) { return table_of(*kFamily.space(name)).census; }

std::string pairs_table(unsigned pairs, const std::string& rules) {
  return "frogs:" + std::to_string(pairs) + ',' + std::to_string(pairs) + ",1:" + rules;
}

std::string exact_name(const std::string& goal, const Rules& rules) {
  return abstractions_of(*parse(goal, {goal, "frogs", rules})).exact_table().value_or("");
}

// Whether each distance is one more than the least of its successors'.
bool is_proved(const std::string& name) {
  const std::unique_ptr<Space> space = kFamily.space(name);
  const Table table = table_of(*space);
  std::vector<Rank> next;
  for (Rank rank = 0; rank < space->size(); ++rank) {
    next.clear();
    space->successors(rank, next);
    Distance least = kInfinite;
    for (const Rank successor : next) least = std::min(least, table.at(successor));
    if (table.at(rank) != (space->is_goal(rank) ? 0 : least + (least != kInfinite))) return false;
  }
  return true;
}

TEST(FrogTables, AgreeWithAPlainSearchUnderEveryRuleSetAndGoal) {
  for (const Rules& rules : oracle::rule_sets()) {
    for (const std::string goal : {"<<<_>>>", "<<__>>", "<<___>>", "<____>", "<<_>>>>", "<<>>",
                                   "__>>", "><_><", "<>_<><_", "_<><>_"}) {
      SCOPED_TRACE(oracle::describe(goal, rules));
      const std::unique_ptr<Space> space = kFamily.space(exact_name(goal, rules));
      ASSERT_NE(space, nullptr);
      const Table table = table_of(*space);
      std::map<std::string, Distance> found;
      for (Rank rank = 0; rank < space->size(); ++rank) {
        for (const std::string& row : space->notations(rank)) {
          EXPECT_TRUE(found.emplace(row, table.at(rank)).second) << row << " has two ranks";
        }
      }
      const auto expected = oracle::distances(goal, rules);
      EXPECT_EQ(found, expected);

      Census census{expected.size(), {}};
      for (const auto& [row, distance] : expected) {
        if (distance == kInfinite) continue;
        if (distance >= census.by_distance.size()) census.by_distance.resize(distance + 1);
        ++census.by_distance[distance];
      }
      EXPECT_EQ(table.census, census);
    }
  }
}

TEST(FrogTables, ThatMoveWholeSetsAreProvedByTheirForwardMoves) {
  for (const char* name : {"frogs:8,8,1:backward", "frogs:3,13,1:backward-any-jump3",
                           "frogs:2,14,2:forward-jump2", "frogs:8,8,1:forward"}) {
    EXPECT_TRUE(is_proved(name)) << name;
  }
}

TEST(FrogTables, OfPatternsAreProvedByTheirForwardMoves) {
  for (const char* name :
       {"frogs:window6,1:forward", "frogs:window5,3:forward-any-jump2",
        "frogs:window4,2:forward:LR_L2_R", "frogs:end7,1:backward:L6_",
        "frogs:end6,3:backward-jump2:L6", "frogs:end6,2:forward-any-jump3:LR_L3"}) {
    EXPECT_TRUE(is_proved(name)) << name;
  }
}

TEST(FrogTables, CountTheKnownNumbersOfSolvableRows) {
  EXPECT_EQ(census_of(pairs_table(5, "forward")).solvable(), 476);
  EXPECT_EQ(census_of(pairs_table(8, "forward")).positions, 218'790);
  EXPECT_EQ(census_of(pairs_table(8, "forward")).solvable(), 5'093);
  EXPECT_EQ(census_of(pairs_table(12, "forward")).solvable(), 92'007);
  const Census sixteen = census_of(pairs_table(16, "forward"));
  EXPECT_EQ(sixteen.solvable(), 1'531'647);
  EXPECT_EQ(sixteen.by_distance.size() - 1, 16 * 18);
}

TEST(FrogTables, ReachTheKnownDepthsWithBackwardMoves) {
  std::vector<std::size_t> plain, any;
  for (unsigned pairs = 1; pairs <= 6; ++pairs) {
    plain.push_back(census_of(pairs_table(pairs, "backward")).by_distance.size() - 1);
    any.push_back(census_of(pairs_table(pairs, "backward-any")).by_distance.size() - 1);
  }
  EXPECT_EQ(plain, (std::vector<std::size_t>{3, 8, 16, 26, 38, 52}));
  EXPECT_EQ(any, (std::vector<std::size_t>{3, 8, 15, 25, 36, 50}));
}

TEST(FrogTables, RankSixteenPairsInLittleMoreThanHalfTheirPositions) {
  const std::unique_ptr<Space> space = kFamily.space(pairs_table(16, "backward"));
  EXPECT_EQ(space->positions(), 19'835'652'870);
  EXPECT_LT(space->size(), space->positions() / 100 * 52);

  const Ranking ranking(sorted_row({16, 16, 1}));
  for (Rank rank = 0; rank < ranking.size(); rank += 10'000'019) {
    const std::optional<ShortRow> row = ranking.at(rank);
    EXPECT_EQ(row ? ranking.rank(*row) : kInfinite, rank);
  }
}

TEST(FrogTables, ForMoreFrogsHoldEveryShorterForwardOnlyRow) {
  for (const Rules& rules : oracle::rule_sets()) {
    if (rules.backward) continue;
    const TableName name = TableName::exact(sorted_row({4, 4, 2}), rules);
    const Table table = table_of(*exact_space(name));
    for (const auto& [text, distance] : oracle::distances("<<__>>>", rules)) {
      Row row;
      for (const char cell : text) row.push_back(Stone(std::string_view("_><").find(cell)));
      const std::unique_ptr<Ranker> ranker = make_ranker(name, row);
      EXPECT_EQ(table.at(ranker->rank()), distance) << text;

      std::vector<Move> moves(ranker->max_moves());
      moves.resize(ranker->moves(moves.data()));
      std::vector<std::string> next(moves.size(), text);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        std::swap(next[i].at(moves[i].from), next[i].at(moves[i].to));
      }
      EXPECT_TRUE(std::ranges::is_permutation(next, oracle::next_rows(text, rules))) << text;
    }
  }
}

TEST(FrogTables, KeepTheirNamesAndRanks) {
  EXPECT_EQ(exact_name("<<<<<_>>>", {}), "frogs:3,5,1:forward");
  EXPECT_EQ(exact_name("<<><_>>", {.backward = true, .jump_any = true, .max_jump = 2}),
            "frogs:3,3,1:backward-any-jump2:L2RL_R2");
  EXPECT_EQ(exact_name("<<_>>", {.max_jump = 1000}), "frogs:2,2,1:forward-jump3");
  EXPECT_EQ(kFamily.space("frogs:2,2,1:forward")->notations(0),
            (std::vector<std::string>{">><<_", "_>><<"}));
}

TEST(FrogTables, HaveNoSpaceForAMisspeltOrOversizedName) {
  for (const char* name :
       {"frogs", "frogs:", "frogs:3", "frogs:3,3,1", "frogs:03,3,1:forward", "frogs:0,0,0:forward",
        "frogs:3,3,1:forward-jump0", "frogs:3,3,1:forward-jump1", "frogs:3,3,1:forward:L3_R3",
        "frogs:3,3,1:forward:RL_", "frogs:99,99,1:forward", "frogs:20,20,20:backward",
        "frogs:window40,1:forward", "frogs:window8,1:backward", "frogs:window8,1:forward:R_L",
        "frogs:window2,1:forward-jump2", "frogs:end4,1:backward", "frogs:end4,1:backward:L2_2",
        "huarong:piece"}) {
    EXPECT_EQ(kFamily.space(name), nullptr) << name;
  }
}

TEST(FrogTables, OfTheStandardSetReachTwelvePairsOrAsManyAsAsked) {
  const auto holds = [](const BuildRequest& request, const std::string& name) {
    const auto tables = kFamily.table_set("frogs", request).value_or(std::vector<std::string>());
    for (const std::string& table : tables) EXPECT_NE(kFamily.space(table), nullptr) << table;
    return std::ranges::count(tables, name) == 1;
  };
  EXPECT_TRUE(holds({}, pairs_table(12, "forward")));
  EXPECT_TRUE(holds({}, "frogs:window12,1:forward"));
  EXPECT_FALSE(holds({.up_to = 11}, pairs_table(12, "forward")));
  EXPECT_TRUE(holds({.rules = {.backward = true}, .up_to = 5}, pairs_table(5, "backward")));
  EXPECT_THROW(kFamily.table_set("frogs", {.up_to = 1000}), InputError);
}

}  // namespace
}  // namespace leapslide::frogs
