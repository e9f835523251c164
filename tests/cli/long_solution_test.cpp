// `query check` reads a solution in pieces, and must not show where they part.
#include "tests/cli/query_support.h"

namespace leapslide::testing {
namespace {

using LongSolution = QueryTest;

TEST_F(LongSolution, IsReadAlikeWhereverItsWordsAreCut) {
  constexpr int kRounds = 3000;
  const std::vector<std::array<std::string, 3>> forms{
      {"", "曹下移动，曹上移动，", "曹下移动"},
      {"```\n", "曹 down, 曹 up\r\n", "曹 D\n```\n\n"},
      {"```json\n[", R"({"piece":"曹","path":"D"},{"from":[1,0],"path":"U"},)",
       R"({"piece":"曹","path":"D"}]```)"}};
  for (const auto& [start, round, end] : forms) {
    for (std::size_t shift = 0; shift < 4; ++shift) {
      std::string text = start + std::string(shift, ' ');
      for (int done = 0; done < kRounds; ++done) text += round;
      const auto verdict = json({"check", "曹./..", "-", "--goal", "../曹."}, text + end);
      EXPECT_EQ(verdict["length"], 2 * kRounds + 1) << verdict;
      EXPECT_EQ(verdict["arrives"], true) << verdict;
    }
  }
}

TEST_F(LongSolution, ComesBackFromSolveInEveryForm) {
  for (const Words& form : {Words{"frogs:80"}, {"frogs:80", "--json", "--boards"}}) {
    const auto verdict = json({"check", "frogs:80", "-"}, query(form).out);
    EXPECT_EQ(verdict["length"], 80 * 82);
    EXPECT_EQ(verdict["optimal"], true);
  }
}

TEST_F(LongSolution, MayStateItsMetricAfterItsMoves) {
  const std::string moves = R"({"moves":[{"piece":"G","path":"DR"},{"piece":"I","path":"R"}])";
  EXPECT_EQ(json({"check", kClassic, moves + "}"})["legal"], true);
  const auto verdict = json({"check", kClassic, moves + R"(,"metric":"step"})"});
  EXPECT_EQ(verdict["illegal_move"], 1);
  EXPECT_EQ(verdict["length"], 2);
  EXPECT_EQ(verdict["position"], kClassic);
  EXPECT_EQ(json({"check", kClassic, moves + R"(,"metric":"step"})", "--metric", "piece"})["legal"],
            true);
}

TEST_F(LongSolution, IsRefusedIfAnyPartOfItCannotBeRead) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"G down, A down, G sideways", "cannot read move 3"},
      {"G " + std::string(200'000, 'D'), "cannot read move 1"},
      {"```\nG down", "must also end"},
      {"```\nG down\n```\nG up", "must also end"},
      {R"([{"piece":"G","path":"D"}] [])", "not valid JSON"},
      {R"([{"piece":"G","path":"D"},7])", "move 2 is not written"},
      {R"({"notes":{"moves":[]}})", "no list of moves"},
      {R"({"moves":[],"moves":[]})", "two lists"},
      {R"({"moves":[],"id":")" + std::string(1 << 20, 'x') + "\"}", "too long"},
      {std::string(100, '['), "nest"}};
  for (const auto& [text, complaint] : cases) {
    const Outcome outcome = query({"check", kClassic, "-"}, text);
    EXPECT_EQ(outcome.status, 2) << text.substr(0, 60);
    EXPECT_TRUE(has(outcome.err, complaint)) << outcome.err;
  }
}

}  // namespace
}  // namespace leapslide::testing
