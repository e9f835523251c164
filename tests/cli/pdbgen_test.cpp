#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#include "store/writer.h"
#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

using nlohmann::json;
using Digests = std::map<std::string, std::string>;

constexpr const char* kThreePairs = "frogs:3,3,1:forward";

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t found = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++found;
  }
  return found;
}

class Pdbgen : public ::testing::Test {
 protected:
  Pdbgen() {
    scratch.environment["LEAPSLIDE_DB"] = file;
    output("build frogs:3");
  }

  Outcome run(const std::string& arguments) const {
    return scratch.run({"sh", "-c", "pdbgen " + arguments});
  }
  std::string output(const std::string& arguments) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.err;
    return outcome.out;
  }
  void expect_refusal(const std::string& arguments, int status, const std::string& part) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_NE(outcome.err.find(part), std::string::npos) << outcome.err;
  }
  Digests digests(const std::string& options = "") const {
    const json listed = json::parse(output("list --json " + options));
    Digests found;
    for (const json& table : listed["tables"]) found[table["name"]] = table["digest"];
    return found;
  }

  // Stores an altered table under right checksums, as a faulty generator would.
  void forge(const std::string& name, const std::function<void(Table&)>& alter) const {
    Writer writer(file);
    Table table = writer.old()->load(name, 1);
    alter(table);
    writer.add(table, 1);
    writer.commit();
  }

  Scratch scratch;
  std::filesystem::path file = scratch.path("db");
};

TEST_F(Pdbgen, BuildingWhatIsThereLeavesTheFileAlone) {
  const auto written = last_write_time(file);
  EXPECT_EQ(json::parse(output("build '>>>_<<<' --json"))["tables"][0]["outcome"], "present");
  EXPECT_EQ(last_write_time(file), written);
}

TEST_F(Pdbgen, FillsAnEmptyFileAndMakesMissingDirectories) {
  scratch.write("empty", "");
  expect_refusal("list --db empty", 3, "pdbgen build --db empty");
  for (const std::string path : {"empty", "'a b/c/表'"}) {
    output("build frogs:3 --db " + path);
    EXPECT_EQ(digests("--db " + path), digests());
  }
}

TEST_F(Pdbgen, StatsGivesTheKnownCountsOfEightPairs) {
  output("build frogs:8");
  const json table = json::parse(output("stats frogs:8,8,1 --json"))["tables"].at(0);
  EXPECT_EQ(table["positions"], 218'790);
  EXPECT_EQ(table["solvable"], 5093);
  EXPECT_EQ(table["deepest"], 80);
  EXPECT_EQ(table["histogram"].size(), 81U);
  EXPECT_EQ(occurrences(output("stats"), " 5093\n"), 1U);
}

TEST_F(Pdbgen, DigestsDoNotDependOnTheThreads) {
  output("build frogs:8 --backward --threads 1 --db one");
  output("build frogs:8 --backward --threads 3 --db three");
  EXPECT_EQ(digests("--db one"), digests("--db three"));
}

TEST_F(Pdbgen, MisuseIsRefusedAndChangesNothing) {
  const std::string before = scratch.read("db");
  expect_refusal("remove", 2, "name the tables");
  expect_refusal("remove frogs nonsense", 2, "nonsense");
  expect_refusal("merge", 2, "name the files");
  expect_refusal("merge missing", 3, "missing");
  expect_refusal("build frogs --goal '<_>'", 2, "--goal");
  expect_refusal("build frogs:3 --up-to 4", 2, "--up-to");
  expect_refusal("build huarong --memory 1M", 4, "--memory");
  expect_refusal("export frogs --format dot", 2, "puzzle");
  expect_refusal("stats --db missing", 3, "missing");
  EXPECT_EQ(scratch.read("db"), before);
  EXPECT_FALSE(exists(scratch.path("missing")));
}

TEST_F(Pdbgen, BuildReplacesADamagedTableThatItWasNotAskedFor) {
  output("build frogs:8 --backward");
  const Digests before = digests();
  std::string bytes = scratch.read("db");
  bytes[bytes.size() / 2] ^= 4;
  scratch.write("db", bytes);
  expect_refusal("verify", 3, "frogs:8,8,1:backward");
  const std::string report = output("build frogs:3");
  EXPECT_EQ(occurrences(report, "built"), 1U);
  EXPECT_EQ(occurrences(report, "already there"), 1U);
  output("verify --deep");
  EXPECT_EQ(digests(), before);
}

TEST_F(Pdbgen, VerifyNoticesAWrongCount) {
  forge(kThreePairs, [](Table& table) { ++table.census.by_distance[2]; });
  expect_refusal("verify", 3, "counts");
}

TEST_F(Pdbgen, DeepVerifyNoticesTwoDistancesThatWereExchanged) {
  const std::string name = "frogs:4,4,1:backward";
  output("build " + name);
  output("verify --deep");
  // Whichever pair of values leaves the counts as they were.
  for (std::size_t other = 1; other < 100; ++other) {
    const auto exchange = [&](Table& table) { std::swap(table.values[0], table.values[other]); };
    const Digests before = digests();
    forge(name, exchange);
    if (digests() != before && run("verify").status == 0) {
      return expect_refusal("verify --deep", 3, "wrong distance");
    }
    forge(name, exchange);
  }
  FAIL() << "no exchange kept the counts";
}

TEST_F(Pdbgen, DeepVerifyNoticesASolvablePositionLeftOutOfAVastSparseTable) {
  const std::string name = "frogs:12,12,1:forward";
  output("build " + name);
  forge(name, [](Table& table) {  // the deepest: nothing leads to it, so nothing else is wrong
    ASSERT_TRUE(table.sparse);
    const auto values = table.values.span();
    const std::size_t lost = std::ranges::max_element(values) - values.begin();
    Buffer<Rank> ranks(values.size() - 1);
    std::remove_copy(table.ranks.data(), table.ranks.data() + values.size(), ranks.data(),
                     table.ranks[lost]);
    table.ranks = std::move(ranks);
    std::shift_left(values.begin() + lost, values.end(), 1);
    table.census.by_distance.pop_back();
  });
  output("verify");
  expect_refusal("verify --deep", 3, ">>>>>>>>>>>>_<<<<<<<<<<<<");
}

TEST_F(Pdbgen, MergeUnitesFilesAndRemoveTakesThemApart) {
  const Digests three = digests();
  output("build frogs:4 --db four");
  output("build frogs:3 --db four");
  output("merge four db");
  EXPECT_EQ(digests(), digests("--db four"));
  output("remove frogs:4,4,1");
  EXPECT_EQ(digests(), three);
  output("remove frogs");
  EXPECT_EQ(digests(), Digests());
  output("verify");
}

TEST_F(Pdbgen, MergeRefusesAConflictAndMergesNothing) {
  output("build frogs:2,2,1:forward frogs:3,3,1:forward --db other");
  forge(kThreePairs, [](Table& table) { ++table.values[0]; });
  const Digests before = digests();
  expect_refusal("merge other", 3, kThreePairs);
  expect_refusal("merge other db --db third", 3, kThreePairs);
  EXPECT_EQ(digests(), before);
  EXPECT_FALSE(exists(scratch.path("third")));
}

TEST_F(Pdbgen, ExportsEachPositionOfATableOnce) {
  const std::string csv = output("export frogs"), all = output("export --all --format jsonl");
  EXPECT_TRUE(csv.starts_with("position,distance\n"));
  EXPECT_EQ(occurrences(csv, "\n>>>_<<<,15\n"), 1U);
  std::set<std::string> positions;
  std::size_t solvable = 0;
  std::istringstream lines(all);
  for (std::string line; std::getline(lines, line);) {
    const json row = json::parse(line);
    EXPECT_TRUE(positions.insert(row["position"]).second);
    solvable += !row["distance"].is_null();
  }
  EXPECT_EQ(positions.size(), 7U * 20);  // a place for the gap, and for three frogs of six
  EXPECT_EQ(occurrences(csv, "\n"), solvable + 1);
}

TEST_F(Pdbgen, ExportsTheKnownNumberOfLayoutsOfTheClassicPieces) {
  const std::string csv = output("export hengdaolima --all");
  EXPECT_EQ(occurrences(csv, "\n") - 1, 65'880U);
  EXPECT_EQ(occurrences(csv, ",\n"), 65'880U - 53'954);
}

TEST_F(Pdbgen, ExportsTheStateGraphOfOnePair) {
  // >_< leads to _>< and ><_, each of those to one more, and both of these to the goal.
  const std::string dot = output("export '>_<' --format dot");
  EXPECT_EQ(occurrences(dot, "depth="), 6U);
  EXPECT_EQ(occurrences(dot, " -> "), 6U);
  EXPECT_EQ(occurrences(dot, R"([label="<_>", depth=3, goal=true)"), 1U);
  const std::string graphml = output("export '>_<' --format graphml");
  EXPECT_EQ(occurrences(graphml, "<edge "), 6U);
  EXPECT_EQ(occurrences(graphml, ">&gt;_&lt;<"), 1U);
}

TEST_F(Pdbgen, AStateGraphKeepsMirrorImagesApartButNotLikePieces) {
  const std::string dot = output("export 'AB./.C.' --goal '.../.A.' --metric step --format dot");
  EXPECT_EQ(occurrences(dot, "depth="), 6U * 10);  // a place for A, and for two pieces in five
}

TEST_F(Pdbgen, AGraphThatOutgrowsItsMemoryIsALimit) {
  expect_refusal("export frogs:12 --backward --format dot --memory 1M >/dev/null", 4, "--memory");
}

TEST_F(Pdbgen, OpensTheFixtureOfFormatOneAndStillGeneratesItsTables) {
  const std::string fixture = "--db '" LEAPSLIDE_SOURCE_DIR "/tests/store/format1.lmdb'";
  output("verify --deep " + fixture);
  const Digests stored = digests(fixture);
  EXPECT_EQ(stored.size(), 5U);
  for (const auto& [name, digest] : stored) output("build --db fresh '" + name + "'");
  EXPECT_EQ(digests("--db fresh"), stored);
}

}  // namespace
}  // namespace leapslide::testing
