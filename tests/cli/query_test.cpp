#include <csignal>
#include <set>

#include "tests/cli/query_support.h"

namespace leapslide::testing {
namespace {

using Query = QueryTest;
using Check = QueryTest;
using Batch = QueryTest;

TEST_F(Query, SolvesTheClassicLayoutInEachMetric) {
  for (const auto& [metric, length] : {std::pair{"piece", 81U}, {"slide", 90U}, {"step", 116U}}) {
    const auto result = json({"--metric", metric, "solve", "横刀立马"});
    EXPECT_EQ(result["status"], "solved");
    EXPECT_EQ(result["metric"], metric);
    EXPECT_EQ(result["length"], length);
    EXPECT_EQ(result["moves"].size(), length);
  }
}

TEST_F(Query, WritesMovesInTheUsersNamesAndCountsCellsFromZero) {
  EXPECT_EQ(json({"Z./..", "--goal", "../Z."})["moves"].dump(),
            R"([{"from":[0,0],"path":"D","piece":"Z"}])");
  EXPECT_EQ(json({">_"})["moves"].dump(), R"([{"from":0,"to":1}])");
}

TEST_F(Query, TakesAPuzzleAsTextAFileOrStdinEvenIfItBeginsWithADash) {
  scratch.write("row.txt", ">>_<<\r\n");
  for (const Words& words :
       {Words{"row.txt"}, {"-"}, {"-1 -1 0 1 1"}, {"-1", "-1", "0", "1", "1"}}) {
    EXPECT_EQ(json(words, ">>_<<")["length"], 8) << words.front();
  }
}

TEST_F(Query, ExitsWithTheStatusOfItsAnswer) {
  const std::vector<std::tuple<Words, int, std::string>> cases{
      {{">_<"}, 0, "solved"},
      {{"BAA./BAA./CCDD/EEFF/GHIJ"}, 1, "unsolvable"},
      {{"BAAC/BAA/DEEF"}, 2, "error"},
      {{"missing.txt"}, 2, "error"},
      {{"/dev/zero"}, 2, "error"},
      {{">_<", "--metrik", "step"}, 2, "error"},
      {{">_<", "--memory", "lots"}, 2, "error"},
      {{">_<", "--timeout", "-1"}, 2, "error"},
      {{">_<", "--threads", "0"}, 2, "error"},
      {{">_<", "--db", "missing.lmdb"}, 3, "error"},
      {{kClassic, "--memory", "10K"}, 4, "limit"}};
  for (auto [words, status, name] : cases) {
    words.emplace_back("--json");
    const Outcome outcome = query(words);
    EXPECT_EQ(outcome.status, status) << outcome.out;
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["status"], name);
    EXPECT_TRUE(status < 2 || !outcome.err.empty()) << outcome.out;
  }
}

TEST_F(Query, AdvisesACommandAfterWhichTheAnswerComesFromATable) {
  const Words puzzle{">>_<<", "--goal", "<>_<>", "--backward"};
  const std::string advice = query(puzzle).err;
  ASSERT_EQ(scratch.run({"sh", "-c", advice.substr(advice.find("pdbgen build"))}).status, 0);
  EXPECT_EQ(json(puzzle)["source"], "table");
  EXPECT_EQ(query(puzzle).err, "");
}

TEST_F(Query, EndsQuietlyAtAClosedPipeButReportsAFullDisk) {
  EXPECT_EQ(scratch.run({"sh", "-c", "query frogs:150 --algorithm idastar | head -c 1"}).err, "");
  EXPECT_EQ(scratch.run({"sh", "-c", "query frogs:2 >/dev/full"}).status, 3);
}

TEST_F(Query, HasHelpWithAnExampleForEachCommandInBothLanguages) {
  for (const std::string command : {"solve", "batch", "hint", "check", "compare", "audit",
                                    "hardest", "random", "list", "convert"}) {
    EXPECT_TRUE(has(query({command, "--help"}).out, "Examples:\n  query ")) << command;
    EXPECT_TRUE(has(query({command, "--help", "--lang", "zh"}).out, "示例：\n  query ")) << command;
  }
  EXPECT_TRUE(has(query({"--version"}).out, "Leapslide"));
}

TEST_F(Query, SpeaksChineseUnderAChineseLocaleUnlessToldOtherwise) {
  scratch.environment["LANG"] = "zh_CN.UTF-8";
  const std::string moves = query({kClassic}).out;
  for (const char* word : {"曹操向下移动", "竖将", "横将", "小兵"})
    EXPECT_TRUE(has(moves, word)) << word;
  EXPECT_TRUE(has(query({"赵曹曹马/赵曹曹马/黄关关张/黄甲乙张/丙一一丁"}).out, "曹向下移动"));
  EXPECT_TRUE(has(query({">_<", "--lang=en"}).out, "3 moves"));
}

TEST_F(Query, AlignsWideNamesAndColoursNothingInAPipe) {
  EXPECT_TRUE(has(query({"曹B/..", "--goal", "../曹.", "--boards"}).out, "    曹  B\n     .  .\n"));
}

TEST_F(Query, ColoursBoardsOnATerminalUnlessAskedNotTo) {
  const Words on_terminal{"script", "-qc", "query hint frogs:1 --boards", "/dev/null"};
  EXPECT_TRUE(has(scratch.run(on_terminal).out, "\033["));
  scratch.environment["NO_COLOR"] = "1";
  const std::string plain = scratch.run(on_terminal).out;
  EXPECT_TRUE(has(plain, "> . <"));
  EXPECT_FALSE(has(plain, "\033["));
}

TEST_F(Query, KeepsTheUsersTextFromSteeringATerminalOrAPicture) {
  EXPECT_FALSE(has(query({"\033[2J.txt"}).err, "\033"));
  ASSERT_EQ(query({">_<", "--svg", "frogs.svg"}).status, 0);
  const std::string svg = scratch.read("frogs.svg");
  EXPECT_TRUE(has(svg, ">&lt;</text>"));
  EXPECT_TRUE(has(svg, "<animateTransform"));
}

TEST_F(Query, MarksEachLegalMoveWithItsEffect) {
  const auto hint = json({"hint", ">_><<"});
  EXPECT_EQ(hint["length"], 7);
  EXPECT_EQ(hint["moves"], R"([{"from":0,"to":1,"effect":"fatal"},
                               {"from":3,"to":1,"effect":"closer","distance":6}])"_json);
}

TEST_F(Query, ComparesAlgorithmsThatAllAgreeAndShowsAHopelessOneAsALimit) {
  std::set<std::string> algorithms;
  const auto runs = json({"compare", "frogs:3"})["runs"];
  for (const auto& run : runs) {
    EXPECT_EQ(run["length"], 15);
    algorithms.insert(run["algorithm"].get<std::string>());
  }
  EXPECT_EQ(algorithms.size(), 5U);
  EXPECT_EQ(json({"compare", kClassic, "--algorithm", "idastar", "--timeout", "0.001"})["runs"]
                .back()["status"],
            "limit");
}

TEST_F(Query, AuditsTheRunsBoundAsAnOverestimate) {
  const auto audit = json({"audit", "frogs:5"});
  EXPECT_EQ(audit["solvable"], 476);
  for (const auto& bound : audit["bounds"])
    EXPECT_EQ(bound["violations"], bound["name"] == "runs" ? 24 : 0);
}

TEST_F(Query, ConvertsToAndFromTheCommunitysCodes) {
  EXPECT_EQ(query({"convert", kClassic, "--to", "hex"}).out, "1A9BF0C00\n");
  EXPECT_EQ(query({"convert", "1A9BF0C00", "--to", "short"}).out, "4WVE1\n");
  EXPECT_EQ(query({"convert", ">_<", "--to", "hex"}).status, 2);
}

TEST_F(Check, AcceptsWhatSolveWritesInEveryForm) {
  for (const std::string puzzle :
       {"BAAC/BAAC/DEFG/HIJK/L..M", "2113/2113/7447/7557/7007",
        "左上上右/左上上右/甲乙丙丁/下戊己庚/辛一一壬", "frogs:3", "<_>"}) {
    for (Words form : {Words{"--json", "--metric", "step"},
                       {"--boards", "--metric", "slide"},
                       {"--lang", "zh", "--boards"}}) {
      form.push_back(puzzle);
      const Outcome solved = query(form);
      EXPECT_EQ(json({"check", puzzle, "-"}, solved.out)["excess"], 0) << solved.out << solved.err;
    }
  }
}

TEST_F(Check, ReadsASolutionAsEditorsAndChatsPassItOn) {
  for (const char* text :
       {"Shortest solution: 3 moves\r1. > from 1 to 2\r2. < from 3 to 1\r3. > from 2 to 3\r",
        "Shortest\u00a0solution:\u00a03 moves\n1.\u00a01 to 2\n2. 3 to 1\n3. 2 to 3",
        "１－２，３－１，２－３",
        "```json\n[{\"from\":0,\"to\":1},{\"from\":2,\"to\":0},{\"from\":1,\"to\":2}]\n```\n"}) {
    EXPECT_EQ(json({"check", ">_<", "-"}, text)["optimal"], true) << text;
  }
}

TEST_F(Check, NamesTheFirstIllegalMove) {
  const std::vector<std::tuple<Words, int, std::string>> cases{
      {{kClassic, "G down, A down"}, 2, "blocked by E at row 3, column 2"},
      {{kClassic, "G DD"}, 1, "leave the board"},
      {{kClassic, "G RD"}, 1, "blocked by H"},  // though DR ends on the same cell
      {{kClassic, "G DU"}, 1, "where it began"},
      {{kClassic, "g dr", "--metric", "slide"}, 1, "straight"},
      {{kClassic, R"([{"piece":"H","from":[3,1],"path":"D"}])"}, 1, "no piece 'H'"},
      {{">_<", "1 to 2, 2 to 1"}, 2, "no frog"},
      {{">_<", R"([{"from":4000000000,"to":1}])"}, 1, "no frog"}};
  for (auto [words, number, reason] : cases) {
    words.insert(words.begin(), "check");
    const auto verdict = json(words);
    EXPECT_EQ(verdict["illegal_move"], number) << verdict;
    EXPECT_TRUE(has(verdict["message"], reason)) << verdict;
    EXPECT_EQ(query(words).status, 1);
  }
  EXPECT_EQ(query({"check", kClassic, "G sideways"}).status, 2);
}

TEST_F(Check, SaysHowFarFromShortestOrFromTheGoal) {
  const Words detour{"check", ">_", "1-2 2-1 1-2", "--backward"};
  EXPECT_EQ(json(detour)["excess"], 2);
  EXPECT_EQ(query(detour).status, 0);
  EXPECT_EQ(json({"check", ">_<", "1 to 2"})["remaining"], 2);
  EXPECT_EQ(query({"check", ">_<", "1 to 2"}).status, 1);
}

TEST_F(Batch, SkipsTheTitlesAboveAHeaderButNotAPuzzleOrABadRow) {
  const auto results =
      lines({"batch"}, "Club puzzles, spring\n>_<\n\nname,board\nfirst,>>_<<\nsecond,?\n");
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[0]["length"], 3);
  EXPECT_EQ(results[1]["length"], 8);
  EXPECT_EQ(results[2]["line"], 6);
}

TEST_F(Batch, AnswersABadLineWithAnErrorAndGoesOn) {
  const std::string input =
      ">_<\n\nBAAC/BAA\n{\"id\":[1],\"puzzle\":5,\"metric\":0}\n{\"a\n\xff\n" +
      std::string(3 << 20, '>') + "\n{\"a\":" + std::string(9999, '[') + "\n>>_<<";
  const auto results = lines({"batch"}, input);
  ASSERT_EQ(results.size(), 8U);
  for (std::size_t bad = 1; bad < 7; ++bad)
    EXPECT_EQ(results[bad]["line"], bad + 2) << results[bad];
  EXPECT_EQ(results[2]["id"], "[1]"_json);
  EXPECT_EQ(results.back()["length"], 8);
  EXPECT_EQ(query({"batch"}, input).status, 2);
  EXPECT_EQ(query({"batch"}, ">><<_\n").status, 0);
}

TEST_F(Batch, ReadsEachFramingToTheSameAnswer) {
  const std::vector<std::pair<std::string, std::string>> framings{
      {"\uFEFF# a comment\r\n\r\n  #A../#...\t#.../#..A\r\n// another\r\n", ""},
      {"corner\t#A../#...\t#.../#..A\n", "corner"},
      {"横刀立马\t#A../#...\t#.../#..A\n", "横刀立马"},
      {"#A../#...\t#.../#..A\tcorner\n", "corner"},
      {"Goal\tName\tBoard\tsource\n#.../#..A\tcorner\t#A../#...\ta book\n", "corner"},
      {"id,puzzle,goal\n\"a, \"\"b\"\"\",#A../#...,#.../#..A\n,,\n", "a, \"b\""},
      {"name;puzzle;goal\rcorner;#A../#...;#.../#..A\r", "corner"},
      {R"({"id":"corner","puzzle":"#A../#...","goal":"#.../#..A"})", "corner"}};
  for (const auto& [input, id] : framings) {
    const auto results = lines({"batch", "--metric", "step"}, input);
    ASSERT_EQ(results.size(), 1U) << input;
    EXPECT_EQ(results[0].value("length", 0), 3) << results[0];
    EXPECT_EQ(results[0].value("id", ""), id);
  }
}

TEST_F(Batch, TellsAGoalFromAPuzzleAfterAName) {
  const auto results =
      lines({"batch", "--length-only"},
            "横刀立马\t..../..../..../.AA./.AA.\n横刀立马\tBAAC/DAAE/FGHI/JKLM/N..O\n"
            "frogs:1\t_><\neasy\t>>_<<\n");
  std::vector<int> lengths;
  lengths.reserve(results.size());
  for (const auto& result : results) lengths.push_back(result.value("length", -1));
  EXPECT_EQ(lengths, (std::vector{81, 18, 1, 8}));
  EXPECT_FALSE(results[0].contains("moves"));
}

TEST_F(Batch, TakesARowNumberAsANameEvenIfItIsAlsoACode) {
  const auto answers = lines({"batch"}, "2\t>>_<<\n1\t1 2 3/4 5 6/7 0 8\n1\thengdaolma\n");
  EXPECT_EQ(answers.at(0)["id"], "2");
  EXPECT_EQ(answers.at(0)["length"], 8);
  EXPECT_EQ(answers.at(1)["length"], 1);
  EXPECT_TRUE(has(answers.at(2)["message"], "hengdaolima"));
}

TEST_F(Batch, AddsTheBoardsOnRequest) {
  EXPECT_EQ(json({"batch", "--boards"}, ">>_")["boards"], nlohmann::json({">>_", ">_>", "_>>"}));
}

TEST_F(Query, NotesThatAVeryShortTextWasReadAsACode) {
  EXPECT_TRUE(has(query({"5"}).err, "hex code"));
}

TEST_F(Query, CountsALongSolutionsTextAgainstTheMemory) {
  EXPECT_EQ(query({"frogs:300", "--memory", "10M", "--json"}).status, 4);
  EXPECT_EQ(query({"frogs:300", "--memory", "30M", "--json"}).status, 0);
}

TEST_F(Batch, KeepsTheOrderOnManyThreadsAndAdvisesOnce) {
  std::string input;
  const auto pairs = [](std::size_t line) { return 1 + line * line % 7; };
  for (std::size_t line = 0; line < 1500; ++line)
    input += "frogs:" + std::to_string(pairs(line)) + '\n';
  const auto results = lines({"batch", "--threads", "4", "--length-only"}, input);
  ASSERT_EQ(results.size(), 1500U);
  for (std::size_t line = 0; line < results.size(); ++line) {
    ASSERT_EQ(results[line]["length"], pairs(line) * (pairs(line) + 2));
  }
  EXPECT_EQ(std::ranges::count(query({"batch"}, "frogs:2\nfrogs:3\n").err, '\n'), 1);
}

TEST_F(Batch, GivesALineAllTheMemoryIfItsThreadsShareIsTooLittle) {
  const std::string line = std::string(kClassic) + '\n';
  const auto results = lines({"batch", "--threads", "64", "--memory", "8M", "--algorithm", "bfs"},
                             line + line + line);
  ASSERT_EQ(results.size(), 3U);
  for (const auto& result : results) EXPECT_EQ(result["status"], "solved");
}

TEST_F(Batch, AnswersEachLineBeforeTheNextArrivesAndStopsAtCtrlC) {
  Process batch(scratch, {"query", "batch"});
  for (const int pairs : {1, 2, 3}) {
    batch.write("frogs:" + std::to_string(pairs) + '\n');
    EXPECT_EQ(nlohmann::json::parse(batch.read_line())["length"], pairs * (pairs + 2));
  }
  batch.signal(SIGINT);
  EXPECT_EQ(batch.read_line(), "");
  EXPECT_EQ(batch.finish().status, 4);
}

}  // namespace
}  // namespace leapslide::testing
