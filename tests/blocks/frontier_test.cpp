// The frontier search and component tables, against BlockOracle.
#include "frontier/frontier.h"

#include <gtest/gtest.h>

#include "analysis/audit.h"
#include "planner/attempts.h"
#include "puzzle/model.h"
#include "retrograde/proof.h"
#include "retrograde/retrograde.h"
#include "solver/engine.h"
#include "solver/families.h"
#include "store/writer.h"
#include "tests/blocks/ruled_cases.h"
#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

// Under every mix of the rules that let moves be taken back; some on boards of two words.
const std::vector<RuledCase>& reversible_cases() {
  static const std::vector<RuledCase> cases = [] {
    std::mt19937 random(16);
    auto all = solved_cases(32, [&](std::size_t at) { return mixed_case(random, at % 16); });
    for (const auto draw : {traffic_case, framed_case})
      std::ranges::copy(solved_cases(9, [&](auto) { return draw(random); }), back_inserter(all));
    for (std::size_t at = 0; at < 6; ++at) all.push_back(all[at].lowered(16));
    return all;
  }();
  return cases;
}

TEST(FrontierSearch, AgreesWithTheOracleWithAndWithoutTables) {
  for (const RuledCase& one : reversible_cases()) {
    SCOPED_TRACE(one.trace());
    for (const std::string bounds : {"none", "pattern"}) {
      const Result result = Solver().solve(*one.puzzle(), {Algorithm::kFrontier, {bounds}});
      ASSERT_EQ(result.status, one.length == kInfinite ? Status::kUnsolvable : Status::kSolved);
      if (one.length == kInfinite) continue;
      EXPECT_EQ(result.length, one.length);
      EXPECT_TRUE(one.oracle().accepts(one.board, result.steps));
    }
  }
}

// An inconsistent heuristic, or a repeat that went unseen, would expand some position again.
TEST(FrontierSearch, ExpandsEachPositionOnceHoweverManyPassesItTakes) {
  for (const RuledCase& one : reversible_cases()) {
    SCOPED_TRACE(one.trace());
    const auto puzzle = one.puzzle();
    const Solver solver;
    audit(solver, *puzzle, {});  // leaves tables in memory
    JobTables tables(solver.engine().cache, unlimited_budget());
    const std::array bounds{kPatternBound};
    Attempts attempts(abstractions_of(*puzzle), bounds, tables);
    const auto walker = attempts.next().start->set_walker();
    const auto walk = [&](bool in_passes) {
      Frontier frontier(*walker, unlimited_budget());
      std::vector<std::uint64_t> by_depth;
      for (Distance limit = in_passes ? 0 : kInfinite - 1; limit != kInfinite;) {
        Distance next = kInfinite;
        for (frontier.begin_next_pass(); !frontier.pass_is_over();) {
          const Frontier::Advance layer = frontier.advance(limit);
          by_depth.resize(std::max<std::size_t>(by_depth.size(), frontier.next_depth()));
          by_depth[frontier.next_depth() - 1] += layer.expanded;
          next = std::min(next, layer.least_deferred);
        }
        limit = next;
      }
      std::erase(by_depth, 0);
      return by_depth;
    };
    EXPECT_EQ(walk(true), walk(false));
  }
}

TEST(FrontierSearch, GoesOnOnDiskAndGivesTheSamePathOnAnyThreads) {
  const auto puzzle = parse("Block 10 Pro", {.rules = {Metric::kStep}});
  const auto solve = [&](const Limits& limits) {
    return Solver().solve(*puzzle, {Algorithm::kFrontier, {"none"}, false, limits});
  };
  const auto moves_of = [](const Result& result) {
    std::vector<Move> moves(result.steps.size());
    std::ranges::transform(result.steps, moves.begin(), &Step::move);
    return moves;
  };
  const Result roomy = solve({.threads = 1});
  EXPECT_EQ(roomy.length, Solver().solve(*puzzle, {Algorithm::kBfs}).length);
  EXPECT_EQ(moves_of(solve({.threads = 3})), moves_of(roomy));

  const std::uint64_t tight = roomy.memory * 3 / 4;
  EXPECT_EQ(solve({.memory = tight, .threads = 1, .disk = 0}).status, Status::kLimit);
  if (os::ScratchFile().free_bytes() == 0) GTEST_SKIP() << "$TMPDIR is not on a disk";
  const Result spilled = solve({.memory = tight, .threads = 1});
  EXPECT_EQ(spilled.length, roomy.length);
  EXPECT_LE(spilled.memory, tight);
}

TEST(FrontierSearch, TakesOverALongSearchThatGrowsSlowly) {
  const Result result = Solver().solve(*parse("Climb 12"));
  EXPECT_EQ(result.algorithm, Algorithm::kFrontier);
  EXPECT_EQ(result.length, 59U);
  EXPECT_LT(result.memory, 40 * result.stored);
}

std::optional<Candidates::Component> component_of(const Puzzle& puzzle) {
  const Candidates candidates = abstractions_of(puzzle).candidates({}, nullptr);
  return candidates.component ? candidates.component(100'000, unlimited_budget()) : std::nullopt;
}

TEST(ComponentTables, AnswerEveryPositionOfAGameAndAreProved) {
  int built = 0;
  for (const RuledCase& one : reversible_cases()) {
    SCOPED_TRACE(one.trace());
    const auto puzzle = one.puzzle();
    const auto component = component_of(*puzzle);
    if (!component) continue;
    ASSERT_NE(one.length, kInfinite);
    ++built;
    const auto space = space_of(component->table);
    const Table table = generate(*space, unlimited_budget());
    EXPECT_EQ(table.census.solvable(), component->positions);
    if (component->positions < 2000) {
      EXPECT_EQ(find_flaw(*space, *read_in_memory(table), unlimited_budget()), std::nullopt);
    }

    const Scratch scratch;
    Writer writer(scratch.path("db"));
    writer.add(table, 1);
    writer.commit();
    const Solver solver(scratch.path("db"));
    const Result result = solver.solve(*puzzle);
    EXPECT_EQ(result.source, Source::kTable);
    EXPECT_EQ(result.length, one.length);
    EXPECT_TRUE(one.oracle().accepts(one.board, result.steps));
    EXPECT_EQ(solver.hint(*puzzle).result.source, Source::kTable);
    puzzle->play(result.steps.front().move);
    EXPECT_EQ(component_of(*puzzle).value().table, component->table);
  }
  EXPECT_GT(built, 30);
}

TEST(ComponentTables, GiveNoDistanceToAStranger) {
  // In a corridor no piece can pass another, so each order of them is a component.
  const std::string goal = "......A";
  const auto own = parse("BBCA...", {goal, "blocks"});
  const Scratch scratch;
  Writer writer(scratch.path("db"));
  const std::string name = component_of(*own).value().table;
  writer.add(generate(*space_of(name), unlimited_budget()), 1);
  writer.commit();
  const Solver solver(scratch.path("db"));
  EXPECT_EQ(solver.solve(*parse("BB.C.A.", {goal, "blocks"})).source, Source::kTable);

  const Result solvable = solver.solve(*parse("CBBA...", {goal, "blocks"}));
  EXPECT_EQ(solvable.source, Source::kSearch);
  EXPECT_EQ(solvable.length, 1U);
  const Result unsolvable = solver.solve(*parse("BBAC...", {goal, "blocks"}));
  EXPECT_EQ(unsolvable.source, Source::kSearch);
  EXPECT_EQ(unsolvable.status, Status::kUnsolvable);

  EXPECT_TRUE(name.ends_with(":positions=20"));  // three pieces in order among three gaps
  EXPECT_THROW(generate(*space_of(name + '0'), unlimited_budget()), InputError);
}

}  // namespace
}  // namespace leapslide::testing
