// What happens to a database when its file is damaged, its writer dies or its disk fills up.
#include <gtest/gtest.h>
#include <sys/inotify.h>

#include <csignal>
#include <deque>

#include "tests/store/sample_tables.h"
#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

class DatabaseSafety : public ::testing::Test {
 protected:
  DatabaseSafety() {
    scratch.environment["LEAPSLIDE_DB"] = file;
    succeed({"pdbgen", "build", "frogs:8,8,1:forward", "frogs:6,6,1:backward"});
    whole = scratch.read("dir/db");
  }

  std::string succeed(const Words& command) const {
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 0) << command[1] << ": " << outcome.err;
    return outcome.out;
  }
  std::string listing() const { return succeed({"pdbgen", "list", "--json"}); }
  void expect_nothing_beside_the_file() const {
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 1);
  }
  static bool answers(const std::string& out, Distance length) {
    return out.find("\"length\":" + std::to_string(length) + ',') != std::string::npos &&
           out.find(R"("source":"table")") != std::string::npos;
  }

  Scratch scratch;
  std::filesystem::path file = scratch.path("dir/db");
  std::string whole;
  const Words more{"pdbgen", "build", "frogs:8,8,1:backward", "frogs:9,9,1:forward"};
};

TEST_F(DatabaseSafety, ADamagedFileGivesTheRightAnswerOrExitThree) {
  const Words ask{"query", "frogs:8", "--json"}, list{"pdbgen", "stats"};
  const std::string stats = succeed(list);
  std::mt19937_64 random(7);
  for (unsigned round = 0; round < rounds(100, 3000); ++round) {
    SCOPED_TRACE(round);
    const std::string bytes = damage(whole, random);
    scratch.write("dir/db", bytes);
    const auto right_or_refused = [&](Words command, const auto& is_right) {
      command.insert(command.begin(), {"timeout", "--signal=KILL", "60"});
      const Outcome outcome = scratch.run(command);
      EXPECT_EQ(outcome.status, is_right(outcome.out) ? 0 : 3) << outcome.out << outcome.err;
      if (outcome.status == 0) return;
      EXPECT_NE(outcome.err.find(file), std::string::npos) << outcome.err;
      EXPECT_NE(outcome.err.find("pdbgen build"), std::string::npos) << outcome.err;
    };
    right_or_refused(ask, [](const std::string& out) { return answers(out, 80); });
    if (round % rounds(5, 1) != 0) continue;
    right_or_refused(list, [&](const std::string& out) { return out == stats; });
    right_or_refused({"pdbgen", "verify"}, [&](const std::string&) { return bytes == whole; });
    // With neither mark left, or with a later version, the file is not known to be ours.
    const Outcome repair = scratch.run({"pdbgen", "build", "frogs:8"});
    if (repair.status == 0) {
      EXPECT_TRUE(answers(succeed(ask), 80));
      succeed({"pdbgen", "verify"});
    } else {
      EXPECT_NE(repair.err.find("delete"), std::string::npos) << repair.err;
      EXPECT_EQ(scratch.read("dir/db"), bytes);
    }
  }
}

TEST_F(DatabaseSafety, ABuildKilledAtAnyMomentLosesNothingAndARerunFinishes) {
  const std::string before = listing();
  // The moments are the build's operations on the files, so a first build counts those.
  unsigned operations = 0;
  {
    DirectoryEvents events(file.parent_path(), IN_ALL_EVENTS);
    Process build(scratch, more);
    while (events.await_next(build)) ++operations;
    ASSERT_EQ(build.finish().status, 0);
  }
  const std::string after = listing();
  unsigned cut_short = 0;
  for (unsigned round = 0; round < rounds(12, 400); ++round) {
    scratch.write("dir/db", whole);
    DirectoryEvents events(file.parent_path(), IN_ALL_EVENTS);
    Process build(scratch, more);
    unsigned left = operations * round / rounds(12, 400);
    while (left > 0 && events.await_next(build)) --left;
    build.signal(round % 4 == 3 ? SIGINT : SIGKILL);
    cut_short += build.finish().status != 0;
    EXPECT_EQ(succeed({"pdbgen", "list", "--json", "frogs:8,8,1:forward", "frogs:6,6,1"}), before);
    succeed({"pdbgen", "verify"});
    succeed(more);
    EXPECT_EQ(listing(), after);
    expect_nothing_beside_the_file();
  }
  EXPECT_GT(cut_short, 0U);
  RecordProperty("cut_short", cut_short);
}

TEST_F(DatabaseSafety, RunningOutOfRoomLeavesTheFileAsItWas) {
  for (const std::string blocks : {"1", "9", "16", "40", "100"}) {
    Words limited{"sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh"};
    limited.insert(limited.end(), more.begin(), more.end());
    const Outcome outcome = scratch.run(limited);
    EXPECT_EQ(outcome.status, 3) << blocks;
    EXPECT_NE(outcome.err.find("free space"), std::string::npos) << outcome.err;
    EXPECT_EQ(scratch.read("dir/db"), whole);
    expect_nothing_beside_the_file();
  }
  succeed(more);
}

TEST_F(DatabaseSafety, OutputToAClosedStreamIsAFailedWriteAndLandsInNoFile) {
  succeed({"pdbgen", "build", "frogs:5", "--db", "five"});
  for (const std::string closed : {">&-", "<&- >&-", ">&- 2>&-", "<&- >&- 2>&-"}) {
    for (const std::string command :
         {"pdbgen build frogs:3 --backward ", "pdbgen remove frogs:6,6,1 ", "pdbgen merge five ",
          "pdbgen list ", "query frogs:8 ", "query frogs:2 --svg /dev/stdout ",
          "query serve --port 0 "}) {
      SCOPED_TRACE(command + closed);
      scratch.write("dir/db", whole);
      EXPECT_EQ(scratch.run({"sh", "-c", command + closed}).status, 3);
      EXPECT_TRUE(Database(file).intact());
    }
  }
}

TEST_F(DatabaseSafety, AClosedStdinIsNotAnotherFileAndNotesToAClosedStderrAreDropped) {
  const Outcome batch = scratch.run({"sh", "-c", "query batch <&-"});
  EXPECT_NE(batch.status, 0);
  EXPECT_EQ(batch.out, "");
  scratch.write("dir/db", whole + "so that a repair has something to say");
  succeed({"sh", "-c", "pdbgen build frogs:3 2>&-"});
  EXPECT_TRUE(Database(file).intact());
  EXPECT_EQ(scratch.read("dir/db").find("is damaged"), std::string::npos);
}

// The file is nearly all a hole, which takes no room but minutes to search.
TEST_F(DatabaseSafety, TheSearchOfAHugeDamagedFileEndsAtTheTimeoutOrAtCtrlC) {
  succeed({"pdbgen", "build", "frogs:5", "--db", "five"});
  resize_file(file, std::uint64_t{1} << 40);
  const auto expect_quick_end = [&](const std::string& command, const std::string& reason) {
    const Outcome outcome = scratch.run({"sh", "-c", command});
    EXPECT_EQ(outcome.status, 4) << command;
    EXPECT_NE(outcome.err.find(reason), std::string::npos) << outcome.err;
    EXPECT_LT(outcome.seconds, 2) << command;
    expect_nothing_beside_the_file();
  };
  for (const std::string command : {"build frogs:3", "verify", "merge five", "remove frogs"}) {
    expect_quick_end("timeout -s KILL 5 pdbgen " + command + " --timeout 0.02", "out of time");
  }
  expect_quick_end("timeout --preserve-status -k 5 -s INT 0.5 pdbgen verify", "interrupted");
}

TEST_F(DatabaseSafety, NoCommandGoesOnOnceItsTimeIsUp) {
  for (const std::string command : {"build frogs:8", "plan frogs:8", "list", "stats", "verify",
                                    "remove frogs", "merge dir/db"}) {
    const Outcome outcome = scratch.run({"sh", "-c", "pdbgen " + command + " --timeout 0.000001"});
    EXPECT_EQ(outcome.status, 4) << command << ": " << outcome.err;
    EXPECT_EQ(scratch.read("dir/db"), whole);
  }
}

TEST_F(DatabaseSafety, WritersThatRaceForANewFileAllGetTheirTablesIn) {
  std::filesystem::remove(file);
  std::deque<Process> builds;
  for (const char* puzzle : {"frogs:5", "frogs:6", "frogs:7", "frogs:7", "frogs:8", "frogs:9"}) {
    builds.emplace_back(scratch, Words{"pdbgen", "build", puzzle});
  }
  for (Process& build : builds) EXPECT_EQ(build.finish().status, 0);
  EXPECT_EQ(Database(file).names().size(), 5U);
  succeed({"pdbgen", "verify"});
  expect_nothing_beside_the_file();
}

TEST_F(DatabaseSafety, SixteenReadersAnswerRightlyBesideAWriter) {
  succeed({"pdbgen", "build", "frogs:5", "--db", "five"});
  const std::string rewrite = "for round in $(seq " + std::to_string(rounds(2, 100)) +
                              "); do pdbgen build frogs:7 && pdbgen merge five && "
                              "pdbgen remove frogs:7,7,1 frogs:5,5,1 || exit; done";
  // Half of the readers stay open throughout, and half open the file again and again.
  std::deque<Process> lasting, fleeting;
  for (unsigned reader = 0; reader < 8; ++reader) {
    lasting.emplace_back(scratch, Words{"query", "batch"}).write("<<<<<<<_<>>>>>>>>\n");
    EXPECT_TRUE(answers(lasting.back().read_line(), 1));
  }
  Process writer(scratch, {"sh", "-c", "(" + rewrite + ") && touch sound; touch over"});
  const std::string ask =
      "until [ -e over ]; do query frogs:8 --json >$$ && "
      "grep -q '\"length\":80,.*\"table\"' $$ || exit; done";
  for (unsigned reader = 0; reader < 8; ++reader) {
    fleeting.emplace_back(scratch, Words{"sh", "-c", ask});
  }
  writer.finish();
  EXPECT_TRUE(exists(scratch.path("sound")));
  for (Process& reader : fleeting) EXPECT_EQ(reader.finish().status, 0);
  for (Process& reader : lasting) EXPECT_TRUE(answers(reader.finish("frogs:8\n").out, 80));
}

TEST_F(DatabaseSafety, ACopyWorksUnderAnyNameInAReadOnlyDirectory) {
  namespace fs = std::filesystem;
  const fs::path copy = file.parent_path() / "任何 name";
  fs::rename(file, copy);
  permissions(copy, fs::perms(0444));
  permissions(copy.parent_path(), fs::perms(0555));
  EXPECT_TRUE(answers(succeed({"query", "frogs:8", "--json", "--db", copy}), 80));
  succeed({"pdbgen", "verify", "--db", copy});
  succeed({"pdbgen", "build", "frogs:8", "--db", copy});
  expect_nothing_beside_the_file();
  permissions(copy.parent_path(), fs::perms::owner_all);
}

}  // namespace
}  // namespace leapslide::testing
