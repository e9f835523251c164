#include <gtest/gtest.h>

#include "analysis/audit.h"
#include "blocks/exact.h"
#include "blocks/family.h"
#include "blocks/melt/ladder.h"
#include "blocks/melt/melt_space.h"
#include "blocks/search_state.h"
#include "puzzle/index_budget.h"
#include "puzzle/metric.h"
#include "retrograde/retrograde.h"
#include "search/search.h"
#include "solver/families.h"
#include "tests/blocks/layout_of.h"
#include "tests/blocks/oracle.h"
#include "tests/support/process.h"
#include "tests/support/shared_data.h"

namespace leapslide::blocks {
namespace {

using leapslide::testing::BlockCase;
using leapslide::testing::BlockOracle;
using leapslide::testing::Scratch;
using leapslide::testing::shared_records;

constexpr const char* kExitGoal = "..../..../..../.AA./.AA.";

Distance distance_of(const Result& result) {
  EXPECT_NE(result.status, Status::kLimit);
  return result.status == Status::kSolved ? result.length : kInfinite;
}

std::unique_ptr<Puzzle> puzzle_of(const BlockCase& one, Metric metric = Metric::kPiece) {
  return parse(one.board, {one.goal, "blocks", {metric}});
}

// Calls `check(case, metric, length)` on seeded boards that the oracle can finish.
template <class Check>
void for_random_cases(unsigned seed, int number, std::size_t most_positions, const Check& check) {
  std::mt19937 random(seed);
  for (int done = 0; done < number;) {
    const unsigned rows = 3 + random() % 2;
    const unsigned columns = 3 + random() % 2;
    const unsigned gaps = 2 + random() % 3;
    const BlockCase one =
        leapslide::testing::random_block_case(random, rows, columns, gaps, random() % 3);
    const Metric metric = kMetrics[done % 3];
    const auto length = BlockOracle(one.goal, metric).length(one.board, most_positions);
    if (!length || *length < 3) continue;
    SCOPED_TRACE(one.board + " to " + one.goal + " by " + std::string(metric_name(metric)));
    check(one, metric, *length);
    ++done;
  }
}

const Solver& huarong_solver() {
  static const Scratch scratch;
  static const Solver solver = [] {
    EXPECT_EQ(scratch.run({"pdbgen", "build", "huarong", "--db", "all.lmdb"}).status, 0);
    return Solver(scratch.path("all.lmdb"));
  }();
  return solver;
}

TEST(Huarong, TheTableHasThePublishedCountsOnAnyNumberOfThreads) {
  Budget one({.threads = 1});
  Budget three({.threads = 3});
  const Table table = generate(*space_of("huarong:piece"), one);
  EXPECT_EQ(table.census.positions, 29'334'498U);
  EXPECT_EQ(table.census.solvable(), 28'913'089U);
  EXPECT_EQ(table.census.by_distance.front(), 2'260'392U);
  EXPECT_EQ(table.census.by_distance.size() - 1, 138U);
  EXPECT_EQ(table.census.by_distance.back(), 6U);
  const Table again = generate(*space_of("huarong:piece"), three);
  EXPECT_EQ(std::memcmp(table.values.data(), again.values.data(), table.values.bytes()), 0);
}

TEST(Huarong, TheClassicLayoutTakes81Or90Or116WithOrWithoutATable) {
  const BlockCase classic{"BAAC/BAAC/DEEF/DGHF/I..J", kExitGoal};
  for (const auto& [metric, length] :
       {std::pair(Metric::kPiece, 81U), {Metric::kSlide, 90U}, {Metric::kStep, 116U}}) {
    const Result looked_up = huarong_solver().solve(*puzzle_of(classic, metric));
    EXPECT_EQ(looked_up.source, Source::kTable);
    EXPECT_EQ(looked_up.steps.size(), length);
    EXPECT_TRUE(BlockOracle(kExitGoal, metric).accepts(classic.board, looked_up.steps));
    const Result searched = Solver().solve(*puzzle_of(classic, metric));
    EXPECT_EQ(searched.steps.size(), length);
    EXPECT_EQ(searched.advice.front(), "huarong");
  }
}

TEST(Huarong, EveryPublishedLayoutHasItsLengthInEveryMetric) {
  const auto records = shared_records("huarong_published.tsv");
  if (records.empty()) GTEST_SKIP() << "../shared/data is absent";
  for (const auto& record : records) {
    for (const Metric metric : kMetrics) {
      const Result result = huarong_solver().solve(*parse(record.at("board"), {.rules = {metric}}));
      EXPECT_EQ(static_cast<int>(distance_of(result)),
                std::stoi(record.at(std::string(metric_name(metric)))))
          << record.at("board");
    }
  }
}

TEST(Huarong, RandomLayoutsAndTheirMirrorImagesAgreeWithTheOracle) {
  std::mt19937_64 random(2);
  const auto space = space_of("huarong:piece");
  for (int done = 0; done < 45;) {
    const Metric metric = kMetrics[done % 3];
    const BlockOracle oracle(kExitGoal, metric);
    for (const std::string& board : space->notations(random() % space->size())) {
      const auto length = oracle.length(board, 150);
      if (!length || *length == 0) break;
      const Result result = huarong_solver().solve(*puzzle_of({board, kExitGoal}, metric));
      ASSERT_EQ(distance_of(result), *length) << board;
      ASSERT_EQ(oracle.accepts(board, result.steps), *length != kInfinite) << board;
      ++done;
    }
  }
}

// The table's moves are made a set at a time, and a search's one by one.
TEST(Huarong, DeepRandomLayoutsAgreeWithBreadthFirstSearch) {
  std::mt19937_64 random(3);
  const auto space = space_of("huarong:piece");
  for (int done = 0; done < 60;) {
    for (const std::string& board : space->notations(random() % space->size())) {
      const auto puzzle = puzzle_of({board, kExitGoal}, kMetrics[done++ % 3]);
      ASSERT_EQ(distance_of(huarong_solver().solve(*puzzle)),
                distance_of(Solver().solve(*puzzle, {Algorithm::kBfs})))
          << board;
    }
  }
}

TEST(Huarong, LayoutsWithFewerThanTwoGapsAreAnswered) {
  const Solver& solver = huarong_solver();
  EXPECT_EQ(solver.solve(*parse("BAAC/BAAC/DEEF/DGHF/IK.J")).source, Source::kProof);
  EXPECT_EQ(distance_of(solver.solve(*parse("BAAC/BAAC/DEEF/DGHF/IKLJ"))), kInfinite);
  EXPECT_EQ(distance_of(solver.solve(*parse("BEEC/BGHC/DK.F/DAAF/IAAJ"))), 0U);
  EXPECT_EQ(distance_of(solver.solve(*parse("BAA./BAA./CCDD/EEFF/GHIJ"))), kInfinite);
}

TEST(Huarong, ATableIsNotUsedForAnotherGoal) {
  const BlockCase corner{"BAAC/BAAC/DEFG/HIJK/L..M", "..../..../..../AA../AA.."};
  const Result result = huarong_solver().solve(*puzzle_of(corner));
  EXPECT_EQ(result.source, Source::kSearch);
  EXPECT_TRUE(BlockOracle(corner.goal, Metric::kPiece).accepts(corner.board, result.steps));
}

TEST(Blocks, EveryAlgorithmWithEveryBoundGivesTheOraclesLength) {
  const Solver solver;
  int unsolvable = 0;
  for_random_cases(4, 45, 300, [&](const BlockCase& one, Metric metric, Distance length) {
    unsolvable += static_cast<int>(length == kInfinite);
    const auto puzzle = puzzle_of(one, metric);
    for (const Algorithm algorithm :
         {Algorithm::kBfs, Algorithm::kAStar, Algorithm::kIdaStar, Algorithm::kBranchAndBound}) {
      for (const std::vector<std::string>& bounds :
           {std::vector<std::string>{}, {"none"}, {"manhattan"}, {"blocking"}, {"pattern"}}) {
        const Result result = solver.solve(*puzzle, {algorithm, bounds});
        ASSERT_EQ(distance_of(result), length) << static_cast<int>(algorithm);
        ASSERT_EQ(BlockOracle(one.goal, metric).accepts(one.board, result.steps),
                  length != kInfinite);
      }
    }
  });
  EXPECT_GT(unsolvable, 0);
}

TEST(Blocks, NoMeltOverestimatesAnywhereAndTheLastIsExact) {
  int pairs = 0;
  for_random_cases(5, 18, 200, [&](const BlockCase& one, Metric metric, Distance length) {
    const PieceSet set(layout_of(*puzzle_of(one, metric)), metric);
    if (count_ranks(Melt::exact_for(set)) > 30'000) return;
    Budget budget({.threads = 1});
    const Table truth = generate(*make_space(Melt::exact_for(set)), budget);
    ASSERT_EQ(truth.at(make_ranker(set, Melt::exact_for(set))->rank()), length);

    std::vector<Melt> melts = general_melts(set);
    for (const Melt& melt : partial_melts(set)) melts.push_back(melt);
    std::vector<Pattern> patterns;
    for (const Melt& melt : melts) {
      ASSERT_TRUE(melt.applies_to(set));
      ASSERT_NE(space_of(melt.name()), nullptr) << melt.name();
      pairs += static_cast<int>(melt.second_witness().has_value());
      patterns.push_back({melt, std::make_shared<Table>(generate(*space_of(melt.name()), budget))});
    }
    const auto state = make_search_state(set, {}, {patterns});
    const auto write_key = make_key_writer(set);
    std::vector<Word> key(state->key_words());
    for (Rank rank = 0; rank < truth.size; ++rank) {
      write_key(rank, key.data());
      state->load(key.data());
      ASSERT_EQ(state->heuristic(), truth.at(rank)) << rank;  // the greatest of them all
    }
  });
  EXPECT_GT(pairs, 0);
}

TEST(Blocks, TheDefaultBoundsPassAnAuditAndTheTutorialsDoesNot) {
  std::uint64_t tutorial_violations = 0;
  for_random_cases(6, 15, 200, [&](const BlockCase& one, Metric metric, Distance length) {
    const auto puzzle = puzzle_of(one, metric);
    if (count_ranks(Melt::exact_for({layout_of(*puzzle), metric})) > 30'000) return;
    const Audit report = audit(Solver(), *puzzle, {});
    EXPECT_EQ(report.start_distance, length);
    for (const BoundAudit& bound : report.bounds) {
      if (bound.bound.admissible) {
        EXPECT_EQ(bound.violations, 0U) << bound.bound.name << " on " << bound.example;
      } else {
        tutorial_violations += bound.violations;
      }
    }
  });
  EXPECT_GT(tutorial_violations, 0U);
}

TEST(Blocks, TheClassicPieceSetHasItsPublishedCounts) {
  Budget budget;
  const auto name = abstractions_of(*parse("BAAC/BAAC/DEEF/DGHF/I..J")).exact_table();
  const Census census = generate(*space_of(name.value_or("")), budget).census;
  EXPECT_EQ(census.positions, 65'880U);
  EXPECT_EQ(census.solvable(), 53'954U);
  EXPECT_EQ(census.by_distance.size() - 1, 93U);
}

TEST(Blocks, BoardsOfMoreThan64CellsAgreeWithTheOracle) {
  std::mt19937 random(7);
  for (const auto& [rows, columns] :
       {std::pair(8U, 16U), {16U, 8U}, {11U, 7U}, {2U, 64U}, {1U, 128U}, {9U, 9U}}) {
    for (int done = 0; done < 3;) {
      const BlockCase one = leapslide::testing::random_block_case(
          random, rows, columns, rows * columns / 12, rows * columns * 3 / 4, 5);
      const Metric metric = kMetrics[random() % 3];
      const auto length = BlockOracle(one.goal, metric).length(one.board, 30);
      if (!length || *length == 0) continue;
      const Result result = Solver().solve(*puzzle_of(one, metric));
      ASSERT_EQ(distance_of(result), *length) << one.board << " to " << one.goal;
      ++done;
    }
  }
}

TEST(Blocks, AStoredMeltServesAnotherPuzzleOfTheBoardAndAnExactTableItsOwn) {
  const BlockCase built{"AABCD/AABCD/EEFFG/H..IG", "...../...../...AA/...AA"};
  const BlockCase other{"AABCC/AABDE/FGHIE/F..IJ", built.goal};
  const Scratch scratch;
  const std::string melt = "blocks:5x4:piece:gaps=2:walls=0:keep=63@13:melt=1,3,21:witness=21";
  for (const leapslide::testing::Words& what :
       {leapslide::testing::Words{built.board, "--goal", built.goal},
        leapslide::testing::Words{melt}}) {
    leapslide::testing::Words command{"pdbgen", "build", "--db", "t"};
    command.insert(command.end(), what.begin(), what.end());
    ASSERT_EQ(scratch.run(command).status, 0);
  }
  const Solver solver(scratch.path("t"));
  for (const auto& [one, source] : {std::pair(built, Source::kTable), {other, Source::kSearch}}) {
    const Result result = solver.solve(*puzzle_of(one));
    EXPECT_EQ(result.source, source);
    EXPECT_EQ(distance_of(result), distance_of(Solver().solve(*puzzle_of(one), {Algorithm::kBfs})));
  }
  // Loading is cheap, so the first attempt already has the melt that it could not yet generate.
  const auto first_bound = [&](const Solver& one) {
    return one.estimates(*puzzle_of(other)).back();
  };
  EXPECT_GT(first_bound(Solver(scratch.path("t"))).value, first_bound(Solver()).value);
}

// The benchmark checks the rest, which take too long here.
TEST(Blocks, TheQuickPublishedAndLargeBoardsHaveTheirLengths) {
  const auto published = shared_records("blocks_published.tsv");
  if (published.empty()) GTEST_SKIP() << "../shared/data is absent";
  const Solver solver;
  const auto check = [&](const auto& record, const char* length, const char* states) {
    if (record.at(length).empty() || std::stoul(record.at(states)) > 150'000) return;
    const Result result = solver.solve(*puzzle_of({record.at("board"), record.at("goal")}));
    EXPECT_EQ(distance_of(result), std::stoul(record.at(length))) << record.at("board");
  };
  for (const auto& record : published) check(record, "computed", "baseline_states");
  for (const auto& record : shared_records("large_boards.tsv"))
    check(record, "length", "melt_states");
}

TEST(Blocks, ALimitEndsASearchWithATrueLowerBound) {
  const auto puzzle =
      puzzle_of({"BAACD/BAACD/EEFFG/HIJJG/HL.../MNOPP", "...../...../...../...../.AA../.AA.."});
  const std::atomic<bool> cancelled = true;
  for (const Limits& limits :
       {Limits{.memory = 300'000}, {.seconds = 1e-3}, {.cancel = &cancelled}}) {
    for (const Algorithm algorithm :
         {Algorithm::kBfs, Algorithm::kAStar, Algorithm::kBranchAndBound}) {
      const Result result = Solver().solve(*puzzle, {algorithm, {"blocking"}, false, limits});
      EXPECT_EQ(result.status, Status::kLimit);
      EXPECT_LE(result.length, 34U);
      EXPECT_GE(result.upper_bound, 34U);
    }
  }
  EXPECT_EQ(distance_of(Solver().solve(*puzzle)), 34U);
}

TEST(Blocks, AnIndexCountsAgainstTheBudgetWhileItIsBuiltAndWhileItIsHeld) {
  const BlockCase many_goals{
      "AABBCDDEEF/AABBCGGEEF/HHHIJJKLLM/NOOIPQKLLM/NOORPQSSSM/TTURVVWXYY/ZaUbVVWXcc/ZaUb..dd.e",
      "........../........../........../........../........../...LL...../EE.LL.BBAA/EEHHH.BBAA"};
  const PieceSet set(layout_of(*puzzle_of(many_goals)), Metric::kPiece);
  const Melt full = partial_melts(set).front();
  Budget tight({.memory = 200'000});
  {
    const IndexBudget indexes(tight);
    EXPECT_THROW(count_ranks(full), LimitError);
    EXPECT_FALSE(price_within(100'000, [&] { return count_ranks(full); }));
  }
  EXPECT_EQ(tight.memory_left(), 200'000U);

  const std::atomic<bool> cancelled = true;
  Budget stopped({.cancel = &cancelled});
  {
    const IndexBudget indexes(stopped);
    EXPECT_THROW(price_within(bit(40), [&] { return count_ranks(full); }), LimitError);
  }

  // What was refused for lack of memory or time can still be had with more.
  Budget ample({.memory = bit(30)});
  const IndexBudget indexes(ample);
  std::unique_ptr<Space> space = make_space(full);
  ASSERT_NE(space, nullptr);
  EXPECT_LT(ample.memory_left(), bit(30) - 200'000);
  space.reset();
  EXPECT_EQ(ample.memory_left(), bit(30));
}

TEST(Blocks, ASearchGoesOnWithoutATableThatIsTooCostlyToPrice) {
  // Few gaps and many goal pieces: only a large index can tell that its full melt is too large.
  const auto puzzle =
      puzzle_of({"DLddQfPh/DYHHZCVb/SAHHZ..b/SAKKKWJJ/TMKKK.JJ/.MeFNa.I/EXXFRgBI/E.cUGGBO",
                 ".BGG...E/IB..F..E/I...F.../......../......A./....HHA./..C.HH.D/.......D"});
  const Result result = Solver().solve(*puzzle, {.limits = {.memory = 2'000'000, .threads = 1}});
  EXPECT_EQ(result.status, Status::kLimit);
  EXPECT_GT(result.expanded, 1000U);
}

}  // namespace
}  // namespace leapslide::blocks
