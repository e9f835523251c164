// `hardest`, `random` and `solve --count`, against oracles that know only the rules.
#include <leapslide.h>

#include <set>

#include "tests/cli/query_support.h"

namespace leapslide::testing {
namespace {

using Design = QueryTest;

// Breadth-first over positions as they are written, with no symmetry and no bound.
std::uint64_t plain_count(const Puzzle& start) {
  struct Entry {
    std::unique_ptr<Puzzle> position;
    std::uint64_t ways = 0;
  };
  std::map<std::string, Entry> layer;
  layer[start.notation()] = {start.clone(), 1};
  for (std::set<std::string> seen; !layer.empty();) {
    std::uint64_t arrived = 0;
    for (const auto& [text, entry] : layer) {
      seen.insert(text);
      if (entry.position->at_goal()) arrived += entry.ways;
    }
    if (arrived != 0) return arrived;
    std::map<std::string, Entry> next;
    for (const auto& [text, entry] : layer) {
      for (const Move move : entry.position->legal_moves()) {
        std::unique_ptr<Puzzle> child = entry.position->clone();
        child->play(move);
        if (seen.contains(child->notation())) continue;
        Entry& reached = next[child->notation()];
        reached = {std::move(child), reached.ways + entry.ways};
      }
    }
    layer = std::move(next);
  }
  return 0;
}

std::string mirrored_row(std::string row) {
  std::ranges::reverse(row);
  for (char& stone : row) stone = stone == '>' ? '<' : stone == '<' ? '>' : stone;
  return row;
}

TEST_F(Design, CountsShortestSolutionsAsAPlainSearchDoesWithAndWithoutTables) {
  const std::vector<std::tuple<Words, ParseOptions>> cases{
      {{"frogs:3"}, {}},
      {{"frogs:2,3,3"}, {}},
      {{">><<_"}, {}},
      {{"frogs:2,2,2", "--backward"}, {.rules = {.backward = true}}},
      {{"BAAC/DAAE/.FF./..../...."}, {}},
      {{"BAC/DEF/...", "--goal", ".../.../.A.", "--metric", "step"},
       {.goal = ".../.../.A.", .rules = {.metric = Metric::kStep}}}};
  for (auto [words, options] : cases) {
    const std::uint64_t expected = plain_count(*parse(words.front(), options));
    Words build{"pdbgen", "build", "--memory", "16M"};
    build.insert(build.end(), words.begin(), words.end());
    words.emplace_back("--count");
    EXPECT_EQ(json(words)["count"], expected) << words.front();
    ASSERT_EQ(scratch.run(build).status, 0);
    EXPECT_EQ(json(words)["count"], expected) << words.front();
  }
}

TEST_F(Design, CountsPastSixtyFourBits) {
  // Frogs that all face one way and cannot jump go by standard Young tableaux: for two frogs and
  // 40 gaps, the 40th Catalan number.
  EXPECT_TRUE(has(query({">>" + std::string(40, '_'), "--count", "--json"}).out,
                  R"("count":2622127042276492108820})"));
}

TEST_F(Design, KeepsTheSolutionWhenTheCountMeetsALimit) {
  const Words words{"frogs:30,30,6", "--count", "--memory", "8M"};
  const auto result = json(words);
  EXPECT_EQ(result["length"], 30 * 30 + 6 * 60);
  EXPECT_FALSE(result.contains("count"));
  EXPECT_EQ(query(words).status, 4);
}

TEST_F(Design, DrawsOnlyRowsOfTheFamilyAskedForFromAWiderStoredTable) {
  ASSERT_EQ(scratch.run({"pdbgen", "build", "frogs:4"}).status, 0);
  EXPECT_EQ(json({"random", "frogs:2,4"})["goal"], "<<<<_>>");
}

TEST_F(Design, FindsTheHardestRowsAndLayouts) {
  EXPECT_EQ(json({"hardest", "frogs:5", "--backward"})["length"], 38);
  EXPECT_EQ(json({"hardest", "横刀立马"})["length"], 93);
  const auto top =
      lines({"hardest", "--upright", "4", "--flat", "1", "--count", "9", "--length", "-90"});
  ASSERT_EQ(top.size(), 9U);
  EXPECT_EQ(top.front()["length"], 90);
  EXPECT_EQ(json({top.back()["puzzle"].get<std::string>()})["length"], top.back()["length"]);
}

TEST_F(Design, FindsTheSixDeepestHuarongLayoutsAsThreeMirrorPairs) {
  const auto found = lines({"hardest"});
  ASSERT_EQ(found.size(), 3U);
  for (const auto& layout : found) EXPECT_EQ(layout["length"], 138);
}

TEST_F(Design, DrawsEachSolvableRowOnceUpToMirror) {
  std::set<std::string> rows;
  for (const auto& row : lines({"random", "frogs:5", "--count", "1000", "--length", "0-"})) {
    ASSERT_FALSE(rows.contains(row["puzzle"]));
    rows.insert({row["puzzle"].get<std::string>(), mirrored_row(row["puzzle"])});
  }
  EXPECT_EQ(rows.size(), 476U);
}

TEST_F(Design, DrawsTheSameForASeedAndWithinTheLengthsAskedFor) {
  Words words{"random",   "横刀立马", "--length", "10-20",  "--count", "4",
              "--metric", "step",     "--json",   "--seed", "1"};
  const std::string drawn = query(words).out;
  EXPECT_EQ(query(words).out, drawn);
  words.back() = "2";
  EXPECT_NE(query(words).out, drawn);
  const auto solved = lines({"batch"}, drawn);
  ASSERT_EQ(solved.size(), 4U);
  for (const auto& result : solved) EXPECT_NEAR(result["length"].get<int>(), 15, 5);
}

TEST_F(Design, KeepsTheGoalOfAPuzzleThatHasItsOwn) {
  const std::string found =
      query({"hardest", "ZZY/X.W/..V", "--goal", "Y../.../.ZZ", "--json"}).out;
  const auto first = nlohmann::json::parse(found.substr(0, found.find('\n')));
  EXPECT_EQ(json({"batch"}, found)["length"], first.at("length"));
}

TEST_F(Design, SaysWhenNothingFits) {
  EXPECT_EQ(query({"random", "frogs:2", "--length", "99"}).status, 1);
  EXPECT_EQ(query({"random", "--upright", "7"}).status, 2);
  EXPECT_EQ(query({"random", "frogs:2", "--length", "5-3"}).status, 2);
}

TEST_F(Design, ABatchOfDrawnRowsEndsOnATableInMemoryAndSaysSo) {
  const Outcome outcome =
      query({"batch", "--backward", "--threads", "1"},
            query({"random", "frogs:5", "--backward", "--count", "500", "--seed", "1"}).out);
  const auto last = nlohmann::json::parse(outcome.out.substr(outcome.out.rfind("\n{")));
  EXPECT_EQ(last["source"], "table");
  EXPECT_EQ(last["expanded"], 0);
  EXPECT_FALSE(last.contains("stored"));
}

TEST(Random, ASeedDrawsTheSameBySearchAsFromAStoredTable) {
  const Scratch scratch;
  ASSERT_EQ(scratch.run({"pdbgen", "build", "frogs:9", "--backward", "--db", "rows.lmdb"}).status,
            0);
  for (const char* count : {"1", "5", "300"}) {
    Words command{"query", "random", "frogs:9", "--backward", "--length",
                  "50-",   "--seed", "4",       "--count",    count};
    const Outcome searched = scratch.run(command);
    EXPECT_EQ(std::ranges::count(searched.out, '\n'), std::stoi(count));
    command.insert(command.end(), {"--db", "rows.lmdb"});
    EXPECT_EQ(searched.out, scratch.run(command).out);
  }
}

TEST_F(Design, RandomStatesEveryRuleOfTheFamilyAndConvertOnlyTheChangedOnes) {
  const auto writes = [&](Words words, const std::string& members) {
    words.emplace_back("--json");
    const std::string out = query(words).out;
    EXPECT_TRUE(has(out, members)) << out;
  };
  writes({"random", "frogs:2", "--max-jump", "2", "--metric", "step"},
         R"(","backward":false,"jump_any":false,"max_jump":2,"length":)");
  writes({"random", "tiles:2x2", "--backward"}, R"(","metric":"step","length":)");
  writes({"convert", ">_<", "--jump-any", "--metric", "step"}, R"("goal":"<_>","jump_any":true})");
  writes({"convert", kClassic, "--metric", "slide", "--backward"}, R"(","metric":"slide"})");
  EXPECT_FALSE(json({"convert", "tiles:2x2"}).contains("metric"));
}

TEST_F(Design, AuditWritesMeansAsNumbersWithFourDecimals) {
  // >_< is 3 moves from the goal, and two positions each are 2 and 1 from it: 9 moves over 6.
  const std::string out = query({"audit", ">_<", "--json"}).out;
  EXPECT_TRUE(has(out, R"("mean_distance":1.5000,)")) << out;
  EXPECT_TRUE(nlohmann::json::parse(out).at("bounds").at(0).at("mean").is_number()) << out;
}

}  // namespace

}  // namespace leapslide::testing
