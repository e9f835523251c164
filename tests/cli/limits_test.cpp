// Every command keeps to --memory, --timeout and Ctrl-C, whatever it is given and wherever it
// waits.
// --gtest_random_seed=N draws other puzzles.
#include <sys/inotify.h>
#include <sys/stat.h>

#include "puzzle/table_size.h"
#include "tests/cli/query_support.h"
#include "tests/support/large_puzzles.h"
#include "tests/support/server.h"

namespace leapslide::testing {
namespace {

// A sanitizer slows the work between two checks, and holds memory of its own.
constexpr double kMostOverrun = kSanitized ? 3 : 0.2;
constexpr int kLimitStatus = 4;

enum class Stop : std::uint8_t { kTimeout, kCtrlC };
using Output = Process::Output;

struct Terms {
  Stop stop = Stop::kTimeout;
  double seconds = 0.2;
  std::uint64_t megabytes = 0;  // 0: no --memory
  Output output = Output::kFile;
};

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

class CommandLimits : public QueryTest {
 protected:
  // A busy machine can make any one run late, but a fault does so each time.
  Outcome expect_kept(Words command, const Terms& terms) {
    if (terms.stop == Stop::kTimeout)
      command = joined(command, {"--timeout", std::to_string(terms.seconds)});
    if (terms.megabytes != 0) {
      command =
          joined(command, {"--memory", std::to_string(terms.megabytes) + 'M', "--threads", "2"});
    }
    Outcome outcome;
    for (int tries = 0; tries == 0 || (tries < 3 && outcome.overrun > kMostOverrun); ++tries) {
      outcome = Process(scratch, command, terms.output)
                    .watch(terms.seconds, terms.stop == Stop::kCtrlC, 3 * kMostOverrun);
    }
    shown = terms.stop == Stop::kCtrlC ? "Ctrl-C to" : "";
    for (const std::string& word : command) {
      shown +=
          ' ' + (word.size() < 150 ? word
                                   : word.substr(0, 40) + "…(" + std::to_string(word.size()) + ')');
    }
    shown += '\n' + outcome.err.substr(0, 300);
    EXPECT_LE(outcome.overrun, kMostOverrun) << shown;
    if (terms.megabytes != 0 && !kSanitized) {
      EXPECT_LE(outcome.peak_memory, (terms.megabytes << 20) / 10 * 11 + kProgramBytes) << shown;
    }
    return outcome;
  }

  // For a command that cannot finish first.
  void expect_stopped(const Words& command, const Terms& terms) {
    const Outcome outcome = expect_kept(command, terms);
    EXPECT_EQ(outcome.status, kLimitStatus) << shown;
    EXPECT_TRUE(has(outcome.err, terms.stop == Stop::kCtrlC ? "interrupted" : "out of time"))
        << shown;
  }

  // Gives each command some random puzzles, which follow its first two words.
  void expect_kept_at_random(const std::vector<Words>& commands, int rounds,
                             std::initializer_list<Stop> stops = {Stop::kTimeout, Stop::kCtrlC}) {
    LargePuzzles puzzles(::testing::GTEST_FLAG(random_seed) + commands.size());
    int limits = 0;
    for (Words command : commands) {
      const Words options(command.begin() + 2, command.end());
      command.resize(2);
      for (int round = 0; round < rounds; ++round) {
        const Terms terms{puzzles.one_of(stops), puzzles.one_of({0.05, 0.15, 0.3}),
                          puzzles.one_of({16U, 40U, 100U})};
        const int status =
            expect_kept(joined(joined(command, puzzles.next()), options), terms).status;
        EXPECT_TRUE(status <= 1 || status == kLimitStatus) << status << shown;
        limits += static_cast<int>(status == kLimitStatus);
      }
    }
    EXPECT_GT(limits, 0);
  }

  std::string shown;  // the latest command and what it said
};

TEST_F(CommandLimits, HoldForEverySearchOfRandomLargePuzzles) {
  expect_kept_at_random({{"query", "solve"},
                         {"query", "solve", "--algorithm", "bfs"},
                         {"query", "solve", "--algorithm", "astar"},
                         {"query", "solve", "--algorithm", "idastar"},
                         {"query", "solve", "--algorithm", "bnb"}},
                        5);
}

TEST_F(CommandLimits, HoldForWhatIsMadeOfASolution) {
  expect_kept_at_random({{"query", "solve", "--count", "--json"},
                         {"query", "solve", "--boards", "--svg", "-"},
                         {"query", "hint"},
                         {"query", "hint", "--json"}},
                        5);
}

TEST_F(CommandLimits, HoldForTheCommandsThatGoThroughAWholeSpace) {
  expect_kept_at_random({{"query", "audit"},
                         {"query", "hardest", "--count", "1000000"},
                         {"query", "random", "--count", "1000000", "--seed", "1"}},
                        5);
  // Its timeout is for each run.
  expect_kept_at_random({{"query", "compare"}}, 5, {Stop::kCtrlC});
}

TEST_F(CommandLimits, HoldForBuildingAndExporting) {
  expect_kept_at_random({{"pdbgen", "build", "--db", "built.lmdb"},
                         {"pdbgen", "plan"},
                         {"pdbgen", "export", "--all"},
                         {"pdbgen", "export", "--format", "dot"},
                         {"pdbgen", "export", "--format", "graphml", "--json"},
                         {"pdbgen", "export", "--json"}},
                        3);
}

TEST_F(CommandLimits, HoldForTheGraphOfABoardWithManyPieces) {
  const std::string board = "AABCDEFGHIJKLMNO/AAPQRSTUVWXYZabc/defghijklmnopqrs/tuvwxyz.........",
                    goal = "................/................/..............AA/..............AA";
  const Words command{"pdbgen", "export", board, "--goal", goal, "--format", "dot"};
  EXPECT_EQ(expect_kept(command, {Stop::kTimeout, 2, 24}).status, kLimitStatus) << shown;
}

TEST_F(CommandLimits, HoldForALargeStoredTable) {
  ASSERT_EQ(scratch.run({"pdbgen", "build", "huarong:piece"}).status, 0);
  const std::string database = scratch.path("data/leapslide/tables.lmdb");
  for (const Stop stop : {Stop::kTimeout, Stop::kCtrlC}) {
    for (const Words& command : std::vector<Words>{{"pdbgen", "export", "huarong:piece"},
                                                   {"pdbgen", "verify", "--deep"},
                                                   {"query", "random", "--count", "1000000"}}) {
      EXPECT_EQ(expect_kept(command, {stop, 0.1, 100}).status, kLimitStatus) << shown;
    }
    expect_kept({"pdbgen", "merge", database, "--db", "merged.lmdb"}, {stop, 0.005, 16});
    expect_kept({"pdbgen", "remove", "huarong", "--db", "merged.lmdb"}, {stop, 0.005, 16});
  }
}

TEST_F(CommandLimits, HoldWhileTablesArePriced) {
  const std::string board =
      ".AABCCDEEEFGGHHHIJKKKLMMM.NNOOO#/.PPQQC.EEERSSH.H.#KKKTM.MNNUOVOW/"
      ".XPYCCZZaabcSHHHddefffMMMgggOOOh/.PPiiZZ.jaaSSkkddl#fffmnngggoohh";
  const std::string goal =
      ".....................HHH.......#/.................#...H.H.MMM.OOO/"
      "EEE..KKK.............HHH.M.M.O.O/EEE..KKK..........#......MMM.OOO";
  const Words many_gaps{board, "--goal", goal, "--metric", "slide"};
  const Words few_gaps{"DLddQfPh/DYHHZCVb/SAHHZ..b/SAKKKWJJ/TMKKK.JJ/.MeFNa.I/EXXFRgBI/E.cUGGBO",
                       "--goal",
                       ".BGG...E/IB..F..E/I...F.../......../......A./....HHA./..C.HH.D/.......D",
                       "--metric", "slide"};
  for (const Words& puzzle : {many_gaps, few_gaps}) {
    expect_kept(joined({"query", "--json"}, puzzle), {Stop::kTimeout, kSanitized ? 4 : 0.4, 40});
    EXPECT_GT(nlohmann::json::parse(scratch.read("stdout"))["expanded"], 0) << shown;
    expect_kept(joined({"query", "hardest"}, puzzle), {Stop::kCtrlC, 0.1, 40});
    expect_kept(joined({"pdbgen", "build"}, puzzle), {Stop::kTimeout, 0.2, 40});
  }
}

TEST_F(CommandLimits, HoldHoweverCostlyOneNodeIs) {
  const Words long_jumps{"frogs:49999", "--jump-any", "--max-jump", "100000", "--backward"};
  for (const Words& words : std::vector<Words>{{"hint", repeated(">_", 2000), "--backward"},
                                               {"hint", repeated(">_", 50'000), "--backward"},
                                               {"frogs:1,1,99998"},
                                               {"frogs:1,1,99998", "--algorithm", "astar"},
                                               long_jumps,
                                               joined({"hint"}, long_jumps),
                                               {"frogs:200,200,200", "--count"}}) {
    EXPECT_EQ(expect_kept(joined({"query"}, words), {Stop::kTimeout, 0.3, 100}).status,
              kLimitStatus)
        << shown;
  }
}

TEST_F(CommandLimits, HoldForAPictureOfALongRow) {
  const std::string row = std::string(49'998, '<') + "><_" + std::string(49'998, '>');
  for (const Words& words : std::vector<Words>{{row, "--boards"},
                                               {row, "--svg", "-"},
                                               {"hint", row, "--boards"},
                                               {"check", row, "1-2", "--boards"}}) {
    const Outcome outcome =
        expect_kept(joined({"query", "--backward"}, words), {Stop::kTimeout, 60, 8});
    EXPECT_EQ(outcome.status, kLimitStatus) << shown;
    EXPECT_TRUE(has(outcome.err, "raise --memory")) << shown;
  }
}

TEST_F(CommandLimits, HoldWhileALongSolutionIsChecked) {
  constexpr std::size_t kBytes = 64 << 20;
  const std::vector<std::array<std::string, 3>> texts{
      {"", "1-2 2-1 ", ""},
      {"", "1 to 2\n2 to 1\n", ""},
      {R"({"moves":[)", R"({"from":0,"to":1},{"from":1,"to":0},)", R"({"from":0,"to":1}]})"}};
  for (const auto& [start, moves, end] : texts) {
    const std::string block = repeated(moves, 1024);
    scratch.write("moves", repeated(block, kBytes / block.size()).insert(0, start).append(end));
    for (const Stop stop : {Stop::kTimeout, Stop::kCtrlC}) {
      expect_stopped({"query", "check", ">_", "moves", "--backward"}, {stop, 0.1, 1});
    }
  }
}

TEST_F(CommandLimits, HoldForABatch) {
  scratch.write("lines", repeated(">_<\n", 3000) + repeated("frogs:300\n", 3000));
  expect_stopped({"query", "batch", "lines"}, {Stop::kCtrlC, 1, 50});
  scratch.write("lines", "frogs:1,1,99998\n");
  expect_kept({"query", "batch", "lines"}, {Stop::kTimeout, 0.2, 50});
  EXPECT_TRUE(has(scratch.read("stdout"), "out of time"));
}

TEST_F(CommandLimits, CutALongOutputShortAndSaySo) {
  for (const Words& words : std::vector<Words>{{"query", "frogs:200", "--boards"},
                                               {"query", "frogs:500", "--boards", "--json"},
                                               {"query", "frogs:900", "--svg", "-"}}) {
    // Where finding the solution takes longer than this, there is no output to cut.
    const Outcome outcome = expect_kept(words, {Stop::kTimeout, 0.3, 150});
    EXPECT_EQ(outcome.status, kLimitStatus) << shown;
    const bool cut = std::filesystem::file_size(scratch.path("stdout")) > 10'000;
    EXPECT_EQ(has(outcome.err, "the output was cut short: out of time"), cut) << shown;
  }
}

TEST_F(CommandLimits, SayThatAnExportIsNotWhole) {
  const Outcome outcome = expect_kept(
      {"pdbgen", "export", "frogs:30", "--backward", "--format", "dot"}, {Stop::kTimeout, 60, 2});
  EXPECT_EQ(outcome.status, kLimitStatus);
  EXPECT_TRUE(has(outcome.err, "the output was cut short: this needs more")) << shown;
}

TEST_F(CommandLimits, EndJsonThatWasCutWithALineThatReportsTheLimit) {
  DirectoryEvents writes(scratch.path(""), IN_MODIFY);
  Process solve(scratch, {"query", "frogs:500", "--boards", "--json"}, Output::kFile);
  while (file_size(scratch.path("stdout")) == 0) ASSERT_TRUE(writes.await_next(solve));
  EXPECT_EQ(solve.watch(0, /*interrupt=*/true, 60).status, kLimitStatus);
  const std::string out = scratch.read("stdout");
  const auto report = nlohmann::json::parse(out.substr(out.find('\n')));
  EXPECT_EQ(report["status"], "limit");
  EXPECT_EQ(report["message"], "the output was cut short: interrupted");
}

TEST_F(CommandLimits, WakeAWriteToAFullPipe) {
  ASSERT_EQ(scratch.run({"pdbgen", "build", "frogs:3", "--db", "small.lmdb"}).status, 0);
  scratch.write("lines", ">_<\n");
  const std::vector<Words> timed{{"query", ">_<"},
                                 {"query", ">_<", "--svg", "/dev/stdout"},
                                 {"query", "hint", ">_<", "--json"},
                                 {"query", "check", ">_<", "1-2"},
                                 {"query", "audit", ">_<"},
                                 {"query", "hardest", ">_<"},
                                 {"query", "random", ">_<"},
                                 {"pdbgen", "export", ">_<"},
                                 {"pdbgen", "export", ">_<", "--format", "dot"},
                                 {"pdbgen", "plan", "frogs:3"},
                                 {"pdbgen", "build", "frogs:3", "--db", "small.lmdb"},
                                 {"pdbgen", "verify", "--db", "small.lmdb"},
                                 {"pdbgen", "merge", "small.lmdb", "--db", "small.lmdb"}};
  const std::vector<Words> untimed{{"query", "batch", "lines"},
                                   {"query", "compare", ">_<"},
                                   {"query", "list"},
                                   {"query", "convert", ">_<"},
                                   {"pdbgen", "list", "--db", "small.lmdb"},
                                   {"pdbgen", "stats", "--db", "small.lmdb"},
                                   {"pdbgen", "export", "frogs:10", "--backward", "--threads", "4"},
                                   {"pdbgen", "remove", "frogs", "--db", "small.lmdb"}};
  for (const Words& command : timed)
    expect_stopped(command, {Stop::kTimeout, 0.05, 0, Output::kFullPipe});
  for (const Words& command : untimed)
    expect_stopped(command, {Stop::kCtrlC, 0.1, 0, Output::kFullPipe});
}

TEST_F(CommandLimits, WakeAWaitForTheOtherEndOfANamedPipe) {
  ASSERT_EQ(mkfifo(scratch.path("pipe").c_str(), 0600), 0);
  for (const Stop stop : {Stop::kTimeout, Stop::kCtrlC}) {
    expect_stopped({"query", ">_<", "--svg", "pipe"}, {stop, 0.05});
    expect_stopped({"query", "pipe"}, {stop, 0.05});
  }
}

TEST_F(CommandLimits, WakeAWaitForAStdinThatNeverEnds) {
  const std::vector<Words> timed{{"query", "-"},
                                 {"query", "hint", "-"},
                                 {"query", "check", ">_<", "-"},
                                 {"query", "compare", "-"},
                                 {"query", "audit", "-"},
                                 {"query", "hardest", "-"},
                                 {"query", "random", ">_<", "--goal", "-"},
                                 {"pdbgen", "build", "-"},
                                 {"pdbgen", "plan", "-"},
                                 {"pdbgen", "export", "-"}};
  for (const Words& command : timed) expect_stopped(command, {Stop::kTimeout, 0.05});
  for (const Words& command : {Words{"query", "batch"}, {"query", "convert", "-"}, timed[2]}) {
    expect_stopped(command, {Stop::kCtrlC, 0.05});
  }
}

TEST_F(CommandLimits, HoldForEachRequestToTheServer) {
  constexpr double kSeconds = 0.1;
  constexpr std::uint64_t kMegabytes = 100;
  Server server(
      {"--timeout", std::to_string(kSeconds), "--memory", std::to_string(kMegabytes) + 'M'});
  LargePuzzles puzzles(::testing::GTEST_FLAG(random_seed));
  for (const std::string path : {"/api/solve", "/api/hint", "/api/position", "/api/random"}) {
    for (int round = 0; round < 5; ++round) {
      const Words words = puzzles.next();
      nlohmann::json request{{"puzzle", words.front()}};
      for (std::size_t at = 1; at < words.size(); ++at) {
        nlohmann::json& member = request[words[at].substr(2)] = true;
        if (at + 1 < words.size() && !words[at + 1].starts_with("--")) member = words[++at];
      }
      double overrun = 1e9;
      for (int tries = 0; tries < 5 && overrun > kMostOverrun; ++tries) {
        const auto began = std::chrono::steady_clock::now();
        const Reply reply = server.exchange(http_request("POST " + path, request.dump()));
        overrun = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() -
                  kSeconds;
        EXPECT_TRUE(reply.status == 200 || has(reply.body, "draws at most")) << reply.body;
      }
      EXPECT_LE(overrun, kMostOverrun) << path << request.dump().substr(0, 400);
    }
  }
  const Outcome outcome = server.process.watch(0.01, /*interrupt=*/true, 10);
  EXPECT_EQ(outcome.status, 0);
  if (!kSanitized) {
    EXPECT_LE(outcome.peak_memory, (kMegabytes << 20) / 10 * 11 + kProgramBytes);
  }
}

}  // namespace
}  // namespace leapslide::testing
