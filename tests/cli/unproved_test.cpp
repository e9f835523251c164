// Solutions that are not proved shortest, and pushes, through the commands and the server.
#include <regex>

#include "tests/cli/query_support.h"
#include "tests/support/server.h"
#include "tests/support/shuffled_tiles.h"

namespace leapslide::testing {
namespace {

class Unproved : public QueryTest {
 protected:
  std::mt19937 random{17};
  const std::string board = shuffled_tiles(7, 7, random);
};

TEST_F(Unproved, ATimeoutGivesBothBoundsAndMovesThatCheckAccepts) {
  const Outcome outcome = query({board, "--timeout", "0.2", "--json"});
  EXPECT_EQ(outcome.status, 4);
  const auto answer = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(answer["status"], "limit");
  EXPECT_FALSE(answer.contains("length"));
  EXPECT_LT(answer["lower_bound"], answer["upper_bound"]);
  EXPECT_EQ(answer["moves"].size(), answer["upper_bound"]);
  const auto verdict = json({"check", board, "-", "--timeout", "0.3"}, outcome.out);
  EXPECT_EQ(verdict["arrives"], true);
  EXPECT_FALSE(verdict.contains("shortest"));
}

TEST_F(Unproved, CtrlCPrintsTheBestSolutionInHand) {
  Process solve(scratch, {"query", shuffled_tiles(5, 5, random), "--any", "--timeout", "100"},
                Process::Output::kFile);
  EXPECT_EQ(solve.watch(0.3, /*interrupt=*/true, 30).status, 4);
  const std::regex heading(
      "Best solution found: [0-9]+ moves; not proved shortest; at least [0-9]+ ");
  EXPECT_TRUE(std::regex_search(scratch.read("stdout"), heading));
}

TEST_F(Unproved, AHopelessProofEndsByItself) {
  const Outcome outcome = query({board});
  EXPECT_EQ(outcome.status, 4);
  EXPECT_TRUE(has(outcome.out, "not proved shortest"));
  EXPECT_TRUE(has(outcome.err, "no proof is within reach"));
}

TEST_F(Unproved, AnyIsASuccessAndStillSaysWhatIsProved) {
  const Outcome outcome = query({board, "--any", "--timeout", "0.2", "--json"});
  EXPECT_EQ(outcome.status, 0);
  const auto answer = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(answer["status"], "found");
  EXPECT_LT(answer["lower_bound"], answer["length"]);
  EXPECT_EQ(answer["moves"].size(), answer["length"]);
  EXPECT_EQ(json({"frogs:3", "--any"})["status"], "solved");
  EXPECT_EQ(query({">><<_", "--any"}).status, 1);
  EXPECT_EQ(query({"AAB/AAC/D.E", "--goal", ".../.AA/.AA", "--any"}).status, 1);
}

TEST_F(Unproved, OptionsThatDoNotGoTogetherAreRefused) {
  for (const Words& words : {Words{"--weight", "0.9"},
                             {"--weight", "2x"},
                             {"--weight", "nan"},
                             {"--weight", "2", "--any"},
                             {"--weight", "2", "--algorithm", "bfs"},
                             {"--any", "--count"}}) {
    Words command{"frogs:3"};
    command.insert(command.end(), words.begin(), words.end());
    EXPECT_EQ(query(command).status, 2) << words[1];
  }
}

TEST_F(Unproved, BatchLinesAndRequestsTakeAnyAndWeight) {
  const nlohmann::json any{{"puzzle", board}, {"any", true}, {"timeout", 0.4}};
  const nlohmann::json weighted{{"puzzle", "8 6 7/2 5 4/3 0 1"}, {"weight", 3}};
  const auto answers = lines({"batch", "--timeout", "0.3"},
                             any.dump() + '\n' + weighted.dump() + '\n' + board + '\n');
  ASSERT_EQ(answers.size(), 3);
  EXPECT_EQ(answers[0]["status"], "found");
  EXPECT_EQ(answers[1]["status"], "found");
  EXPECT_EQ(answers[2]["status"], "limit");
  EXPECT_EQ(json({weighted.dump()})["length"], answers[1]["length"]);

  const Server server;
  const auto call = [&](const std::string& name, const nlohmann::json& question) {
    return nlohmann::json::parse(
        server.exchange(http_request("POST /api/" + name, question.dump())).body);
  };
  EXPECT_EQ(call("solve", any)["status"], "found");
  EXPECT_EQ(call("solve", weighted)["length"], answers[1]["length"]);
  EXPECT_TRUE(has(call("hint", any).dump(), "closer"));
}

TEST_F(Unproved, HintsFromSeparateRunsNeverLeaveMoreMoves) {
  Words hint{"hint", board, "--any", "--timeout", "0.4"};
  int left = 1'000'000;
  for (int turn = 0; turn < 6; ++turn) {
    const auto moves = json(hint)["moves"];
    const auto closer =
        std::ranges::find_if(moves, [](const auto& move) { return move["effect"] == "closer"; });
    ASSERT_NE(closer, moves.end());
    ASSERT_LT((*closer)["distance"], left);
    left = (*closer)["distance"];
    hint[1] = json({"check", hint[1], (*closer)["piece"], "--timeout", "0.1"})["position"];
    hint.back() = "0.05";  // too little to find as short a solution again
  }
}

TEST_F(Unproved, TilesInALineAreOnePushAndReadBack) {
  const std::string pushed = "0 1 2/4 5 3/7 8 6";
  const std::string english = query({pushed}).out, chinese = query({pushed, "--lang", "zh"}).out;
  EXPECT_TRUE(english.ends_with("\n1-2. 1 2 left\n3-4. 3 6 up\n")) << english;
  EXPECT_TRUE(chinese.ends_with("\n1-2. 1、2向左移动\n3-4. 3、6向上移动\n")) << chinese;
  for (const std::string& text : {english, chinese, std::string("1左 2往左 3向上 6上")})
    EXPECT_EQ(json({"check", pushed, "-"}, text)["optimal"], true) << text;

  for (const char* language : {"en", "zh"}) {
    const std::string text =
        query({board, "--any", "--timeout", "0.1", "--boards", "--lang", language}).out;
    EXPECT_EQ(json({"check", board, "-", "--timeout", "0.3"}, text)["arrives"], true);
  }
}

}  // namespace
}  // namespace leapslide::testing
