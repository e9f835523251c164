// Builds that go through the disk: plans, the memory limit, checkpoints and their damage.
// tests/scale/run adds GNU parallel, kill -9 and MPI.
#include <gtest/gtest.h>
#include <sys/file.h>

#include <fstream>
#include <random>

#include "build/build_table.h"
#include "build/checkpoint.h"
#include "puzzle/table_size.h"
#include "retrograde/retrograde.h"
#include "retrograde/set_codec.h"
#include "retrograde/sizing.h"
#include "solver/families.h"
#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

// Each move leads kRow groups down, so a rank's distance is its row. Some columns have no goal.
class LadderSpace final : public Space {
 public:
  static constexpr std::uint64_t kRow = 250, kRows = 300;

  explicit LadderSpace(bool sparse, Distance stop = kInfinite) : sparse_(sparse), stop_(stop) {}

  Word goals_in(std::uint64_t column) const {
    return sparse_ ? bit(column % 64) : mix(column) & mix(~column);
  }
  Distance distance(Rank rank) const {
    return (goals_in(rank / 64 % kRow) >> rank % 64 & 1) != 0 ? rank / 64 / kRow : kInfinite;
  }

  TableSpec spec() const override { return {"ladder"}; }
  Rank size() const override { return 64 * kRow * kRows; }
  bool sparse() const override { return sparse_; }
  void goals(RankSink& sink) const override {
    for (std::uint64_t column = 0; column < kRow; ++column) sink.add({column, goals_in(column)});
  }
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    for (const auto [group, members] : frontier) {
      if (group / kRow == stop_) throw LimitError({"stopped"});
      if (group / kRow + 1 < kRows) sink.add({group + kRow, members});
      sink.add({group % kRow, members});  // a goal, which a resumed search must know it has seen
    }
  }
  bool is_goal(Rank rank) const override { return distance(rank) == 0; }
  void successors(Rank /*rank*/, std::vector<Rank>& /*out*/) const override {}
  bool write(Rank /*rank*/, unsigned /*image*/, std::string& /*out*/) const override {
    return false;
  }

 private:
  bool sparse_;
  Distance stop_;
};

class LargeBuild : public ::testing::Test {
 protected:
  // Returns the layer that it resumed from.
  Distance run_build(const Space& space) const {
    Budget budget({.memory = 20 << 20, .threads = 2});  // too little for two bytes a rank
    Writer writer(file);
    Distance resumed = 0;
    build_table(space, file, writer, budget, [&](Distance layer) { resumed = layer; });
    writer.commit();
    return resumed;
  }

  void expect_true_distances(const LadderSpace& space) const {
    const Table table = Database(file).load("ladder", 1);
    std::vector<std::uint64_t> counts(LadderSpace::kRows);
    for (std::uint64_t column = 0; column < LadderSpace::kRow; ++column) {
      for (std::uint64_t& layer : counts) layer += count(space.goals_in(column));
    }
    EXPECT_EQ(table.census.by_distance, counts);
    for (Rank rank = 0; rank < space.size(); rank += 37) {
      ASSERT_EQ(table.at(rank), space.distance(rank)) << rank;
    }
  }

  std::filesystem::path journal() const {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path(""))) {
      if (entry.path().filename() == "1-of-1") return entry.path();
    }
    return {};
  }

  std::string output_of(const Words& command) const {
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  Scratch scratch;
  std::filesystem::path file = scratch.path("db");
};

TEST_F(LargeBuild, SetsComeBackFromTheirBytesInAnyOrder) {
  std::mt19937_64 random(1);
  std::vector<RankSet> sets(2000), back(sets.size());
  for (RankSet& set : sets) set = {random() >> random() % 64, random() & random() << random() % 64};
  std::string bytes(sets.size() * kMostSetBytes + sizeof(Word), '\0');
  const char* end = encode_sets(sets, bytes.data());
  ASSERT_EQ(decode_sets({bytes.data(), end}, back.data()), back.data() + back.size());
  EXPECT_EQ(std::memcmp(sets.data(), back.data(), sets.size() * sizeof(RankSet)), 0);
}

TEST_F(LargeBuild, AStoppedBuildGoesOnFromTheLayerInHand) {
  for (const bool sparse : {false, true}) {
    for (const Distance stop : {0, 1, 2, 140, 299}) {
      EXPECT_THROW(run_build(LadderSpace(sparse, stop)), LimitError);
    }
    EXPECT_EQ(run_build(LadderSpace(sparse)), 299U);
    expect_true_distances(LadderSpace(sparse));
    EXPECT_EQ(run_build(LadderSpace(sparse)), 300U);  // as if killed while packing
    expect_true_distances(LadderSpace(sparse));
    discard_layers(file, "ladder");
    EXPECT_TRUE(journal().empty());
  }
}

TEST_F(LargeBuild, ADamagedOrHalfWrittenLayerIsRedone) {
  std::mt19937_64 random(2);
  for (unsigned round = 0; round < 8; ++round) {
    const LadderSpace space(round % 2 == 1);
    EXPECT_THROW(run_build(LadderSpace(space.sparse(), 200)), LimitError);
    const std::uint64_t place = random() % file_size(journal());
    if (round % 4 < 2) {
      resize_file(journal(), place);
    } else {
      std::fstream stream(journal());
      const int byte = stream.seekg(place).get();
      stream.seekp(place).put(static_cast<char>(byte ^ 1));
    }
    EXPECT_LT(run_build(space), 200U);
    expect_true_distances(space);
    discard_layers(file, "ladder");
  }
}

TEST_F(LargeBuild, TheWaitForACheckpointThatIsLockedEndsAtTheTimeout) {
  const store::File held(scratch.write("journal", ""));
  ASSERT_EQ(flock(held.descriptor(), LOCK_EX), 0);
  Budget budget({.seconds = 0.001});
  EXPECT_THROW(Journal(scratch.path("journal"), "ladder", 0, budget), LimitError);
}

TEST_F(LargeBuild, SettlingALayerAndSortingATableStopWhenCancelled) {
  std::atomic<bool> cancelled = false;
  Budget budget({.threads = 1, .cancel = &cancelled});
  const RankSet goals{0, 0xff}, next{0, 0xff00};
  const auto sparse = make_sparse_reached_set(budget), dense = make_dense_reached_set(64, budget);
  for (ReachedSet* reached : {sparse.get(), dense.get()}) {
    cancelled = false;
    reached->offer({&goals, 1}, 0);
    reached->advance(0, 1);
    reached->offer({&next, 1}, 0);
    cancelled = true;
    EXPECT_THROW(reached->advance(1, 1), LimitError);
  }
  Table table;
  EXPECT_THROW(sparse->finish(table), LimitError);
}

TEST_F(LargeBuild, ABudgetMadeFromAnotherDoesNotStartTheClockAgain) {
  const Budget first({.seconds = 1e-9}), endless;
  EXPECT_THROW(first.check(), LimitError);
  EXPECT_LT(first.remaining().seconds, 1e-9);
  EXPECT_GT(first.remaining().seconds, 0);
  EXPECT_EQ(endless.remaining().seconds, 0);
}

TEST_F(LargeBuild, ATableThatNoDiskHoldsIsRefusedBeforeAnyIsBegun) {
  const Outcome refusal =
      scratch.run({"pdbgen", "build", "frogs:3,3,1:backward", "frogs:26,26,1:backward", "--memory",
                   "9000000G", "--db", "dir/db"});
  EXPECT_EQ(refusal.status, 3);
  EXPECT_NE(refusal.err.find("frogs:26,26,1:backward needs at least"), std::string::npos)
      << refusal.err;
  EXPECT_TRUE(is_empty(scratch.path("dir")));
}

TEST_F(LargeBuild, TroubleWithTheTemporaryDirectoryIsNotBlamedOnTheTable) {
  output_of({"pdbgen", "build", "tiles:4x4:1-2-3", "--db", "db"});
  scratch.environment["TMPDIR"] = scratch.path("missing");
  const Outcome outcome = scratch.run({"pdbgen", "verify", "--deep", "--db", "db"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_NE(outcome.err.find("missing/pdbgen-"), std::string::npos) << outcome.err;
  EXPECT_EQ(outcome.out, "");
}

TEST_F(LargeBuild, NoCheckpointIsSmallerThanTheRoomThatIsDemandedForIt) {
  for (const char* name : {"frogs:9,9,1:backward", "frogs:9,9,1:backward-any-jump8",
                           "frogs:12,3,2:backward", "frogs:11,11,0:backward",
                           "frogs:9,9,1:forward-jump2", "tiles:3x3:exact", "tiles:4x4:1-2-3-4-6"}) {
    const std::unique_ptr<Space> space = space_of(name);
    ASSERT_TRUE(space) << name;
    Budget budget({.threads = 1});
    Journal layers(scratch.path(name), name, space->size(), budget);
    const auto reached = make_two_bit_reached_set(
        space->size(), budget,
        [&](std::span<const RankSet> batch, unsigned worker) { layers.add(batch, worker); });
    Census census;
    search_backward(*space, *reached, census, budget);
    EXPECT_GE(file_size(scratch.path(name)), least_layer_bytes(*space)) << name;
  }
}

TEST_F(LargeBuild, ATableLargerThanTheMemoryIsTheSameAndCanBeAsked) {
  const std::string table = "frogs:11,11,1:backward";  // 8.5 MB unpacked
  output_of({"pdbgen", "build", table, "--db", "whole"});
  output_of({"pdbgen", "build", table, "--db", "db", "--memory", "10M", "--threads", "1"});
  EXPECT_EQ(output_of({"pdbgen", "list", "--db", "db"}),
            output_of({"pdbgen", "list", "--db", "whole"}));
  EXPECT_TRUE(journal().empty());
  EXPECT_NE(output_of({"query", "frogs:11", "--backward", "--db", "db", "--memory", "1M", "--json"})
                .find(R"("length":143,)"),
            std::string::npos);
}

TEST_F(LargeBuild, APlanIsShellCommandsThatEachWriteTheirOwnFile) {
  const std::string database = "it's $HOME/all.lmdb";
  const std::string plan =
      output_of({"pdbgen", "plan", "frogs", "--backward", "--up-to", "3", "--db", database});
  EXPECT_FALSE(exists(scratch.path("it's $HOME")));
  EXPECT_EQ(std::ranges::count(plan, '\n'), 3);
  output_of({"sh", "-ec", plan + "pdbgen merge it*/all.part-?-*.lmdb --db merged"});
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path("it's $HOME")), {}), 3);
  output_of({"pdbgen", "build", "frogs", "--backward", "--up-to", "3", "--db", "db"});
  EXPECT_EQ(output_of({"pdbgen", "list", "--db", "merged"}),
            output_of({"pdbgen", "list", "--db", "db"}));
}

TEST_F(LargeBuild, ATableThatAFamilyOffersIsNeverRefused) {
  for (unsigned pairs = 1; pairs <= 19; ++pairs) {
    const std::string side = std::to_string(pairs) + ',';
    const auto space =
        space_of(std::string("frogs:").append(side).append(side).append("1:backward"));
    std::uint64_t memory = 1;
    while (!TableSize{space->size()}.can_build(memory)) memory += memory / 1000 + 1;
    EXPECT_TRUE(Sizing(*space).fits(memory)) << pairs;
    EXPECT_FALSE(Sizing(*space).fits(memory / 3)) << pairs;
  }
}

TEST_F(LargeBuild, TwoBitsAStateDecideWhatFits) {
  const std::string plan =
      output_of({"pdbgen", "plan", "frogs:15", "--backward", "--memory", "2G", "--json"});
  // A place for the gap, times 30 choose 15.
  EXPECT_NE(plan.find("\"states\":" + std::to_string(31 * 155'117'520ULL)), std::string::npos)
      << plan;
  for (const std::string command : {"plan", "build"}) {
    const Outcome refusal = scratch.run({"pdbgen", command, "frogs:3,3,1:backward",
                                         "frogs:16,16,1:backward", "--memory", "1G", "--db", "db"});
    EXPECT_EQ(refusal.status, 4);
    EXPECT_NE(refusal.err.find("frogs:16,16,1:backward needs 2.6 GB"), std::string::npos)
        << refusal.err;
    EXPECT_EQ(refusal.out, "");
    EXPECT_FALSE(exists(file));
  }
}

}  // namespace
}  // namespace leapslide::testing
