// What `pdbgen build PUZZLE` chooses, and that each kind of table serves its puzzles.
#include <gtest/gtest.h>

#include "store/database.h"
#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

class TableChoice : public ::testing::Test {
 protected:
  // All that it writes.
  std::string run(Words command, const Words& puzzle = {}) const {
    command.insert(command.end(), puzzle.begin(), puzzle.end());
    command.insert(command.end(), {"--db", "db"});
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out + outcome.err;
  }
  static bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
  }

  Scratch scratch;
};

TEST_F(TableChoice, APieceSetThatIsItsOwnMirrorImageGetsAFoldedTable) {
  const std::string said = run({"pdbgen", "build", "Block 10 Pro"});
  EXPECT_PRED2(has, said, "chose an exact table");
  EXPECT_PRED2(has, said, ":folded: built, 323820 positions");
  EXPECT_PRED2(has, run({"query", "Block 10 Pro", "--json"}), R"("source":"table")");
  EXPECT_PRED2(has, run({"query", "Block 10 Pro"}), "81 moves");
  const std::string hardest = run({"query", "hardest", "Block 10 Pro", "--json"});
  const std::string length = hardest.substr(hardest.find("\"length\""), 11);
  std::filesystem::remove(scratch.path("db"));
  EXPECT_PRED2(has, scratch.run({"query", "hardest", "Block 10 Pro", "--json"}).out, length);
}

TEST_F(TableChoice, TheHardestHaveNoMirrorImagesWithOrWithoutAFoldedTable) {
  const Words puzzle{".BAA/CB.D/EEF.", "--goal", "..../..../.AA.", "--alike"};
  const std::string generated =
      scratch.run({"query", "hardest", puzzle[0], puzzle[1], puzzle[2], puzzle[3]}).out;
  EXPECT_EQ(std::ranges::count(generated, '\n'), 3);
  EXPECT_PRED2(has, run({"pdbgen", "build"}, puzzle), ":folded");
  EXPECT_PRED2(has, run({"query", "hardest"}, puzzle), generated);
}

TEST_F(TableChoice, WithTooLittleMemoryForTheExactTableItStoresTheSkeletons) {
  const Words puzzle{"AABBC/AADDC/EFGHH/EI.../JJK.L", "--goal", "...../...../...../...AA/...AA"};
  const std::string searched = scratch.run({"query", puzzle[0], puzzle[1], puzzle[2]}).out;
  const std::string said = run({"pdbgen", "build", "--memory", "32M"}, puzzle);
  EXPECT_PRED2(has, said, "chose a skeleton table");
  EXPECT_PRED2(has, run({"query"}, puzzle), searched.substr(0, searched.find('(')));
  EXPECT_PRED2(has, run({"pdbgen", "verify"}), ":skeletons: sound");
}

TEST_F(TableChoice, ASkeletonTableIsProvedAndIsTheSameByWayOfTheDisk) {
  const std::string name = "blocks:4x5:piece:gaps=4:walls=9:keep=3x1,11x2,33@13:melt=1:skeletons";
  run({"pdbgen", "build", name});
  EXPECT_PRED2(has, run({"pdbgen", "verify", "--deep"}), "every distance is proved");
  const std::string large = "blocks:4x6:piece:gaps=4:walls=9:keep=3x2,11x2,33@1:melt=1:skeletons";
  const auto digest = [&](const std::string& memory) {
    std::filesystem::remove(scratch.path("db"));
    run({"pdbgen", "build", large, "--memory", memory, "--threads", "1"});
    return Database(scratch.path("db")).info(large).digest;
  };
  EXPECT_EQ(digest("14M"), digest("1G"));
}

TEST_F(TableChoice, APuzzleThatReachesFewOfItsPlacementsGetsAComponentTable) {
  // The walls keep each piece in its own room.
  const Words puzzle{"AA.#BB.#CC./A..#.B.#CC./...#...#.../###########/DD.#E..#.F./...#EE.#FF.",
                     "--goal",
                     ".........../.AA......../.A........./.........../.........../..........."};
  EXPECT_PRED2(has, run({"pdbgen", "build"}, puzzle), "chose a component table");
  EXPECT_PRED2(has, run({"query", "hint", "--json"}, puzzle), R"("source":"table")");
  // 4 places in each upper room, and 4, 2 and 2 in the lower ones.
  EXPECT_PRED2(has, run({"pdbgen", "verify", "--deep"}), ":positions=1024: sound, and every");
  EXPECT_EQ(std::ranges::count(run({"pdbgen", "export"}), '\n'), 1 + 1024);
}

TEST_F(TableChoice, AddingATableRepairsTheDamageThatItComesUpon) {
  run({"pdbgen", "build", "tiles:3x3"});
  const std::string sound = run({"pdbgen", "list", "tiles"});
  std::string bytes = scratch.read("db");
  bytes[bytes.size() / 2] ^= 1;
  scratch.write("db", bytes);
  EXPECT_PRED2(has, run({"pdbgen", "build", "frogs:3"}), "is damaged");
  EXPECT_EQ(run({"pdbgen", "list", "tiles"}), sound);
  EXPECT_PRED2(has, run({"pdbgen", "verify"}), "tiles:3x3:exact: sound");
}

TEST_F(TableChoice, AddingATableReadsTheDatabaseOnce) {
  if (kSanitized) GTEST_SKIP() << "the sanitizers read files of their own";
  run({"pdbgen", "build", "tiles:4x4"});
  // A shell's count of the bytes read takes in those of the children that it has waited for.
  const Outcome outcome = scratch.run(
      {"sh", "-c", "pdbgen build frogs:3 --db db >/dev/null; sed -n 's/rchar://p' /proc/$$/io"});
  if (outcome.out.empty()) GTEST_SKIP() << "this system does not count the bytes read";
  const auto size = static_cast<double>(file_size(scratch.path("db")));
  EXPECT_NEAR(std::stod(outcome.out) / size, 1, 0.2);
}

}  // namespace
}  // namespace leapslide::testing
