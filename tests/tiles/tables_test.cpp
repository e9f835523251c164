#include <gtest/gtest.h>

#include <random>

#include "oracle.h"
#include "retrograde/retrograde.h"
#include "solver/families.h"
#include "store/writer.h"
#include "tests/support/process.h"
#include "tiles/bounds/partitions.h"

namespace leapslide::tiles {
namespace {

using Names = std::vector<std::string>;

Table table_named(const std::string& name) {
  Budget budget;
  return find_distances(*space_of(name), budget);
}

TEST(TileOrders, MovingATileAgreesWithRotatingTheSequence) {
  std::mt19937 random(1);
  for (unsigned tiles = 1; tiles <= Orders::kMaxTiles; ++tiles) {
    const Orders orders(tiles);
    for (int trial = 0; trial < 500; ++trial) {
      const Order order = random() % orders.size();
      const unsigned from = random() % tiles, to = random() % tiles;
      Sequence sequence = orders.at(order);
      ASSERT_EQ(orders.of(sequence), order);
      std::vector<std::uint8_t> line(sequence.begin(), sequence.begin() + tiles);
      line.erase(line.begin() + from);
      line.insert(line.begin() + to, sequence[from]);
      std::ranges::copy(line, sequence.begin());
      ASSERT_EQ(orders.moved(order, from, to), orders.of(sequence));
    }
  }
}

TEST(TileTables, TheEightPuzzleHasThePublishedCounts) {
  const Census census = table_named("tiles:3x3:exact").census;
  EXPECT_EQ(census.positions, 362'880U);
  EXPECT_EQ(census.solvable(), 181'440U);
  ASSERT_EQ(census.by_distance.size(), 32U);
  EXPECT_EQ(census.by_distance[31], 2U);
}

// Nine tiles are too many for a table of moves, so this takes the arithmetic path.
TEST(TileTables, TheTwoByFiveBoardHasThePublishedDepth) {
  const Census census = table_named("tiles:2x5:exact").census;
  EXPECT_EQ(census.solvable(), 1'814'400U);
  EXPECT_EQ(census.by_distance.size(), 56U);
}

TEST(TileTables, EveryRankHasTheDistanceThatAPlainSearchWithFreeMovesFinds) {
  for (const char* name : {"tiles:2x2:exact", "tiles:3x2:exact", "tiles:2x3:exact:blank5",
                           "tiles:2x2:1", "tiles:3x3:1-2-3-4", "tiles:3x3:2-4-6-8:blank5",
                           "tiles:2x4:1-2-3-5-6", "tiles:4x4:12-15", "tiles:5x5:1-2"}) {
    const std::unique_ptr<Space> space = space_of(name);
    ASSERT_TRUE(space) << name;
    const Table table = table_named(name);
    const oracle::Distances truth = oracle::distances(table.spec.goal, name[8] - '0');
    for (Rank rank = 0; rank < table.size; ++rank) {
      const Names notations = space->notations(rank);
      const auto found =
          notations.empty() ? truth.end() : truth.find(oracle::board_of(notations[0]));
      ASSERT_EQ(table.at(rank), found == truth.end() ? kInfinite : found->second) << name << rank;
    }
  }
}

TEST(TileTables, OnlyTheOneNameOfEachTableIsKnown) {
  for (const char* name :
       {"tiles:4x4:exact", "tiles:4x4:2-1", "tiles:4x4:1-5-9", "tiles:4x4:1-2-17", "tiles:4x4:0",
        "tiles:4x4:", "tiles:6x6:1", "tiles:3x3:exact:blank1", "tiles:3x3:exact:blank9",
        "tiles:4x4:1-2-3-4-5-6-7-8-9", "tiles:3x3:exact:", "tiles:3x3:exact1"}) {
    EXPECT_FALSE(space_of(name)) << name;
  }
}

TEST(TileTables, LargeTablesAreBuiltOnlyWhenTheMemoryIsNamed) {
  constexpr std::uint64_t kPlenty = 4'000'000'000;
  Names tables{"tiles:4x4:1-2-3-4-6-7", "tiles:4x4:1-2-3", "tiles:4x4:7-8-11-12-14-15"};
  EXPECT_EQ(table_set("tiles:4x4", {.memory = kPlenty}), tables);
  EXPECT_EQ(table_set("tiles:4x4", {.memory = 256 << 20, .memory_named = true}), tables);
  tables.insert(tables.end(), {"tiles:4x4:1-2-3-4-5-6-7-8", "tiles:4x4:3-4-7-8-11-12-15"});
  EXPECT_EQ(table_set("tiles:4x4", {.memory = kPlenty, .memory_named = true}), tables);
}

void check_partition(const Partition& partition, Shape shape, Cell blank) {
  Cells covered = only(blank);
  for (const View& view : partition) {
    EXPECT_EQ(covered & view.homes(), 0U);
    covered |= view.homes();
    EXPECT_EQ(Pattern::named(view.pattern().name()), view.pattern());
  }
  EXPECT_EQ(covered, shape.all());
}

TEST(TilePartitions, CoverEveryTileOnceForEveryBoardAndGoal) {
  std::vector<Shape> shapes{{2, 6}, {12, 2}, {3, 6}, {8, 3}, {4, 6}};
  for (unsigned board = 0; board < 16; ++board) shapes.emplace_back(2 + board / 4, 2 + board % 4);
  for (const Shape shape : shapes) {
    for (Cell blank = 0; blank < shape.size(); ++blank) {
      ASSERT_FALSE(pattern_sets(shape, blank).empty());
      for (const PatternSet& set : pattern_sets(shape, blank)) {
        for (const Partition& partition : set.partitions) check_partition(partition, shape, blank);
      }
    }
    for (std::size_t index = 0; const PatternSet& set : pattern_sets(shape, shape.last())) {
      const std::vector<Pattern> blank_first = pattern_sets(shape, 0)[index++].patterns();
      EXPECT_EQ(set.patterns(), blank_first);
      for (const Pattern& pattern : blank_first) {
        EXPECT_LE(pattern.ranking().size(), Ranking::size_limit(shape, pattern.tiles()));
      }
    }
  }
}

TEST(TileTables, OneBitARankGivesTheDistanceAfterEveryMove) {
  const std::unique_ptr<Space> space = space_of("tiles:3x3:1-2-3-4");
  Budget budget;
  const Table distances = find_distances(*space, budget), grades = generate(*space, budget);
  ASSERT_EQ(grades.bytes(), distances.size / 8);
  for (Rank rank = 0; rank < distances.size; ++rank) {
    std::vector<Rank> successors;
    space->successors(rank, successors);
    for (const Rank next : successors) {
      ASSERT_EQ(read_grade(grades.values.data(), next, distances.at(rank)), distances.at(next));
    }
  }
}

TEST(TileTables, GradesBuiltThroughTheDiskAreThoseBuiltInMemory) {
  const std::string name = "tiles:4x4:1-2-3-4-6-7";
  const testing::Scratch scratch;
  ASSERT_EQ(
      scratch.run({"pdbgen", "build", name, "--memory", "24M", "--threads", "1", "--db", "t.lmdb"})
          .status,
      0);
  Budget budget;
  const Table stored = Database(scratch.path("t.lmdb")).load(name, 1);
  EXPECT_TRUE(
      std::ranges::equal(stored.values.span(), generate(*space_of(name), budget).values.span()));
}

TEST(TileTables, DeepVerificationAndExportRefuseAWrongGrade) {
  const std::string name = "tiles:4x4:1-2-3";
  const testing::Scratch scratch;
  Budget budget;
  for (const bool spoilt : {false, true}) {
    Table table = generate(*space_of(name), budget);
    table.values[80] ^= spoilt ? 1 : 0;
    {
      Writer writer(scratch.path("t.lmdb"));
      writer.add(table, 1);
      writer.commit();
    }
    EXPECT_EQ(scratch.run({"pdbgen", "verify", "--deep", "--db", "t.lmdb"}).status, spoilt ? 3 : 0);
    const testing::Outcome listed = scratch.run({"pdbgen", "export", name, "--db", "t.lmdb"});
    EXPECT_EQ(listed.status, spoilt ? 3 : 0);
    EXPECT_EQ(listed.out.find("2 3 1 ?/? ? ? ?/? ? ? ?/? ? ? 0,6") == std::string::npos, spoilt);
  }
}

}  // namespace
}  // namespace leapslide::tiles
