// Wherever an oracle knows the shortest length, it lies between the bounds that a result gives.
#include <gtest/gtest.h>

#include "anytime/bound_guide.h"
#include "anytime/improver.h"
#include "solver/job.h"
#include "solver/replay.h"
#include "tests/blocks/ruled_cases.h"
#include "tests/frogs/oracle.h"
#include "tests/support/shared_data.h"
#include "tests/support/shuffled_tiles.h"
#include "tests/tiles/oracle.h"
#include "tiles/bounds/large_lines.h"
#include "tiles/notation.h"

namespace leapslide::testing {
namespace {

struct Known {
  std::shared_ptr<const Puzzle> puzzle;
  Distance length;
};

// Small puzzles of every family and rule set, some of them unsolvable.
std::vector<Known> draw_known() {
  std::mt19937 random(20);
  std::vector<Known> all;
  for (const RuledCase& one :
       solved_cases(48, [&](std::size_t at) { return mixed_case(random, at); }))
    all.push_back({one.puzzle(), one.length});
  for (const auto draw : {traffic_case, framed_case}) {
    for (const RuledCase& one : solved_cases(6, [&](auto) { return draw(random); }))
      all.push_back({one.puzzle(), one.length});
  }
  for (const Rules& rules : frogs::oracle::rule_sets()) {
    for (const std::string goal : {"<<<_>>>", "<_><_>>"}) {
      for (const auto& [row, length] : frogs::oracle::distances(goal, rules)) {
        if (length != 0 && random() % (length == kInfinite ? 200 : 40) == 0)
          all.push_back({parse(row, {goal, "frogs", rules}), length});
      }
    }
  }
  for (const std::string goal : {"1 2 3 4/5 6 7 0", "1 2 0 3/4 5 6 7"}) {
    for (const auto& [board, length] : tiles::oracle::distances(goal, 4)) {
      if (length != 0 && random() % 2000 == 0)
        all.push_back({parse(tiles::oracle::text_of(board, 4), {goal}), length});
    }
  }
  return all;
}

const std::vector<Known>& known_puzzles() {
  static const std::vector<Known> all = draw_known();
  return all;
}

std::string trace_of(const Known& one) {
  return one.puzzle->notation() + " to " + one.puzzle->goal_notation();
}

void expect_bounds_hold(const Known& one, const Result& result) {
  EXPECT_EQ(result.status == Status::kUnsolvable, one.length == kInfinite && !result.limit);
  EXPECT_LE(result.lower_bound, one.length);
  EXPECT_GE(result.upper_bound, one.length);
  EXPECT_EQ(result.status == Status::kSolved, result.lower_bound == result.upper_bound);
  if (result.upper_bound == kInfinite) return;
  EXPECT_EQ(result.length,
            result.status == Status::kLimit ? result.lower_bound : result.upper_bound);
  EXPECT_EQ(result.steps.size(), result.upper_bound);
  EXPECT_TRUE(is_solution(*one.puzzle, moves_of(result.steps)));
}

TEST(Anytime, SolutionsGetShorterUntilTheShortestInEveryFamilyAndRuleSet) {
  for (const Known& one : known_puzzles()) {
    SCOPED_TRACE(trace_of(one));
    Budget budget;
    const Abstractions& family = abstractions_of(*one.puzzle);
    std::unique_ptr<Guide> guide = family.guide();
    if (!guide) guide = make_bound_guide(*family.start(usable_bounds(*one.puzzle, {}), budget));
    Improver improver(std::move(guide), budget);
    Improver::Terms terms{.memory = 64 << 20};
    while (!improver.is_spent(terms)) {
      const std::optional<std::vector<Move>> path = improver.step(terms);
      if (!path) continue;
      EXPECT_TRUE(is_solution(*one.puzzle, *path));
      EXPECT_LT(path->size(), terms.ceiling);
      terms.ceiling = path->size();
    }
    EXPECT_EQ(terms.ceiling, one.length);
  }
}

TEST(Anytime, AWeightedSearchKeepsItsGuarantee) {
  int longer = 0;
  for (const Known& one : known_puzzles()) {
    SCOPED_TRACE(trace_of(one));
    for (const auto& [algorithm, weight] : {std::pair(Algorithm::kAStar, 1.3),
                                            {Algorithm::kAStar, 6.0},
                                            {Algorithm::kIdaStar, 1.7}}) {
      if (one.length == kInfinite && algorithm == Algorithm::kIdaStar) continue;
      const Result result = Solver().solve(*one.puzzle, {.algorithm = algorithm, .weight = weight});
      expect_bounds_hold(one, result);
      if (one.length == kInfinite) continue;
      EXPECT_LE(result.length, weight * result.lower_bound);
      longer += static_cast<int>(result.length > one.length);
    }
  }
  EXPECT_GT(longer, 5);
}

TEST(Anytime, BoundsHoldWhereverALimitFalls) {
  std::mt19937 random(21);
  int cut_short = 0;
  for (const Known& one : known_puzzles()) {
    SCOPED_TRACE(trace_of(one));
    const Limits limits{.memory = 4096U << random() % 10, .seconds = 1e-6 * (1 << random() % 12)};
    const Result result = Solver().solve(*one.puzzle, {.limits = limits, .any = random() % 2 == 0});
    expect_bounds_hold(one, result);
    cut_short += static_cast<int>(result.status != Status::kSolved && !result.steps.empty());
  }
  EXPECT_GT(cut_short, 0);
}

TEST(Anytime, BoundsHoldOnPublishedPuzzlesOnSeveralThreads) {
  std::vector<Known> hard;
  for (const Record& row : shared_records("blocks_published.tsv")) {
    if (row.at("name").starts_with("Climb 1"))
      hard.push_back({parse(row.at("board"), {row.at("goal")}),
                      static_cast<Distance>(std::stoi(row.at("published")))});
  }
  for (const Record& row : shared_records("tiles_large.tsv")) {
    if (row.at("side") == "5" && hard.size() < 10)
      hard.push_back({parse(row.at("tiles")), static_cast<Distance>(std::stoi(row.at("optimum")))});
  }
  if (hard.empty()) GTEST_SKIP() << "../shared/data is absent";
  for (bool any = false; const Known& one : hard) {
    SCOPED_TRACE(trace_of(one));
    any = !any;
    const Result result =
        Solver().solve(*one.puzzle, {.limits = {.seconds = 0.15, .threads = 3}, .any = any});
    expect_bounds_hold(one, result);
    EXPECT_TRUE(!result.steps.empty() || one.puzzle->kind() != "tiles");
  }
}

TEST(Anytime, AShuffledRowOfFrogsThatMayGoBackGetsASolution) {
  std::mt19937 random(24);
  for (const Rules& rules : frogs::oracle::rule_sets()) {
    if (!rules.backward) continue;
    std::string row =
        std::string(16, '>') + std::string(16, '<') + std::string(rules.max_jump, '_');
    std::ranges::shuffle(row, random);
    const std::unique_ptr<Puzzle> puzzle = parse(row, {.rules = rules});
    EXPECT_FALSE(Solver().solve(*puzzle, {.any = true, .patience = 1e-3}).steps.empty()) << row;
  }
}

TEST(Anytime, BranchAndBoundGivesItsSolutionAtALimit) {
  std::mt19937 random(22);
  const std::unique_ptr<Puzzle> puzzle = parse(shuffled_tiles(4, 4, random));
  std::atomic<bool> cancel = false;
  // By the first report, the weighted search is long over.
  const Limits limits{.cancel = &cancel,
                      .progress = [&](const Progress& at) { cancel = at.done > 100'000; }};
  const Result result = Solver().solve(*puzzle, {.algorithm = Algorithm::kBranchAndBound,
                                                 .bounds = {"manhattan"},
                                                 .limits = limits,
                                                 .proof_only = true});
  EXPECT_EQ(result.status, Status::kLimit);
  EXPECT_TRUE(is_solution(*puzzle, moves_of(result.steps)));
}

TEST(Anytime, AKnownSolutionIsKeptUnlessItIsNone) {
  const std::unique_ptr<Puzzle> puzzle = parse("横刀立马");
  const std::atomic<bool> cancel = true;
  SolveOptions options{.limits = {.cancel = &cancel},
                       .known = moves_of(Solver().solve(*puzzle).steps)};
  EXPECT_EQ(Solver().solve(*puzzle, options).upper_bound, 81);
  options.known.pop_back();
  EXPECT_EQ(Solver().solve(*puzzle, options).upper_bound, kInfinite);
}

// With so little time, each search finds another solution, and a poor one.
TEST(Anytime, HintsArriveWithFewerMovesLeftEachTime) {
  std::mt19937 random(23);
  const Solver solver;
  const std::unique_ptr<Puzzle> puzzle = parse(shuffled_tiles(6, 6, random));
  for (Distance left = kInfinite; !puzzle->at_goal();) {
    const Hint hint = solver.hint(*puzzle, {.limits = {.seconds = 1e-3}, .any = true});
    const auto closer = std::ranges::find(hint.choices, Effect::kCloser, &Hint::Choice::effect);
    ASSERT_NE(closer, hint.choices.end());
    ASSERT_LT(closer->distance, left);
    left = closer->distance;
    puzzle->play(closer->step.move);
  }
}

TEST(LargeTiles, NoBoundOverestimatesOnAnyBoardOfEightCells) {
  using namespace tiles;
  for (const auto& [goal, shape] :
       {std::pair("1 2 3 4/5 6 7 0", Shape(2, 4)), {"1 2/0 3/4 5/6 7", Shape(4, 2)}}) {
    const auto numbering = [&, size = shape](const oracle::Board& board) {
      Numbering numbers(size);
      std::ranges::copy(board, numbers.numbers.begin());
      return numbers;
    };
    int raised = 0;
    for (const auto& [board, length] : oracle::distances(goal, shape.columns())) {
      const Arrangement start =
          arrangement_from(shape, numbering(board), numbering(oracle::board_of(goal)));
      const std::unique_ptr<SearchState> state = make_search_state(start, Formula::kConflicts);
      const Distance own = state->heuristic();
      ASSERT_LE(own, length);
      raised += static_cast<int>(own > make_search_state(start, Formula::kManhattan)->heuristic());
      // The bound after a move is that of the position which it leads to.
      std::array<Move, kMaxMoves> moves{};
      const Move move = moves[length % state->moves(moves.data())];
      Arrangement next = start;
      next.slide(move.from);
      state->apply(move);
      ASSERT_EQ(state->heuristic(), make_search_state(next, Formula::kConflicts)->heuristic());
      state->undo(move);
      ASSERT_EQ(state->heuristic(), own);
    }
    EXPECT_GT(raised, 1000);
  }
}

TEST(LargeTiles, LongBoardsWithTablesCountTheSameConflicts) {
  using namespace tiles;
  for (Word seed = 0; seed < 300; ++seed) {
    const Shape shape = std::array{Shape(2, 12), Shape(8, 3), Shape(4, 6)}[seed % 3];
    Position position = Position::solved(shape, seed % shape.size());
    for (const Cell from : random_walk(shape, position.blank, 5 * seed, seed)) position.slide(from);
    EXPECT_EQ(make_search_state(position, Formula::kConflicts)->heuristic(),
              make_search_state(Arrangement::of(position), Formula::kConflicts)->heuristic());
  }
}

TEST(LargeTiles, ShortScramblesTakeAsManyMovesAsByPlainManhattanDistance) {
  for (Word seed = 0; const char* name : {"tiles:6x6", "tiles:2x9", "tiles:7x3", "tiles:2x13",
                                          "tiles:11x3", "tiles:16x16"}) {
    for (const Distance moves : {9, 24, 36}) {
      const std::unique_ptr<Puzzle> puzzle = game_of(*parse(name)).scramble(moves, ++seed);
      const Result result = Solver().solve(*puzzle);
      EXPECT_EQ(result.status, Status::kSolved);
      EXPECT_LE(result.length, moves);
      EXPECT_EQ(result.length, Solver().solve(*puzzle, {Algorithm::kAStar, {"manhattan"}}).length);
    }
  }
}

}  // namespace
}  // namespace leapslide::testing
