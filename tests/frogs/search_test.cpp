#include <gtest/gtest.h>

#include <random>

#include "analysis/audit.h"
#include "frogs/family.h"
#include "oracle.h"
#include "solver/searching.h"

namespace leapslide::frogs {
namespace {

using Names = std::vector<std::string_view>;

std::unique_ptr<Puzzle> puzzle(const std::string& row, const Rules& rules = {},
                               const std::string& goal = "") {
  return parse(row, {goal, "frogs", rules});
}

Distance length_of(const Result& result) {
  EXPECT_NE(result.status, Status::kLimit);
  return result.status == Status::kSolved ? result.length : kInfinite;
}

class FrogSearch : public testing::Test {
 protected:
  std::unique_ptr<SearchState> state(const Puzzle& start, const Names& bounds) {
    Attempts attempts(abstractions_of(start), bounds, tables);
    Planner::Attempt first = attempts.next();
    return first.node_limit == 0 ? std::move(first.start) : attempts.next().start;
  }
  Result solve(const Puzzle& start, SolveOptions options = {}) const {
    options.limits.threads = 1;
    return solver.solve(start, options);
  }

  Solver solver;
  Budget budget;
  JobTables tables{solver.engine().cache, budget};
};

std::vector<Move> moves_of(const SearchState& state) {
  std::vector<Move> moves(state.max_moves());
  moves.resize(state.moves(moves.data()));
  return moves;
}

std::string after(std::string row, Move move) {
  std::swap(row[move.from], row[move.to]);
  return row;
}

TEST_F(FrogSearch, PuzzlesPlayExactlyTheLegalMoves) {
  for (const Rules& rules : oracle::rule_sets()) {
    for (const auto& [row, distance] : oracle::distances("<<__>>", rules)) {
      const std::unique_ptr<Puzzle> start = puzzle(row, rules);
      std::vector<std::string> listed, played;
      for (const Move move : start->legal_moves()) listed.push_back(after(row, move));
      for (Cell cell = 0; cell < 7 * 7; ++cell) {
        const std::unique_ptr<Puzzle> copy = start->clone();
        if (copy->play({cell / 7, cell % 7})) played.push_back(copy->notation());
        EXPECT_EQ(copy->at_goal(), copy->notation() == "<<__>>");
      }
      EXPECT_TRUE(std::ranges::is_permutation(listed, oracle::next_rows(row, rules))) << row;
      EXPECT_EQ(played, listed) << row;
    }
  }
}

TEST_F(FrogSearch, NoBoundOverestimatesAndSomeShortestMoveIsAlwaysOffered) {
  for (const Rules& rules : oracle::rule_sets()) {
    for (const std::string goal : {"<<<_>>>>", "<<__>>>", "<___>>", "<>_<><_>", "_><<>>_"}) {
      SCOPED_TRACE(oracle::describe(goal, rules));
      const auto truth = oracle::distances(goal, rules);
      for (const auto& [row, distance] : truth) {
        // The bounds combine by maximum, so this tests each of them.
        const auto walker = state(*puzzle(row, rules, goal), {"misplaced", "crossings", "pattern"});
        ASSERT_LE(walker->heuristic(), distance) << row;
        const std::vector<Move> moves = moves_of(*walker);
        std::vector<Distance> bounds(moves.size());
        walker->heuristics_after(moves, bounds.data());
        bool closer = distance == 0 || distance == kInfinite;
        for (std::size_t i = 0; i < moves.size(); ++i) {
          const Distance next = truth.at(after(row, moves[i]));
          ASSERT_LE(bounds[i], next) << row << " from " << moves[i].from;
          closer |= next == distance - 1;
        }
        ASSERT_TRUE(closer) << row;
      }
    }
  }
}

TEST_F(FrogSearch, WindowsNarrowerThanTheRowCallNoSolvableRowDead) {
  std::mt19937 random(1);
  for (const Rules& rules : oracle::rule_sets()) {
    if (rules.backward) continue;
    for (const std::string start : {"frogs:14,11,1", "frogs:9,12,2", "frogs:8,8,3"}) {
      // Any row on the way of a game is solvable if the goal is where the game ended.
      const std::unique_ptr<Puzzle> game = puzzle(start, rules);
      std::vector<Move> played;
      for (auto moves = game->legal_moves(); !moves.empty(); moves = game->legal_moves()) {
        game->play(played.emplace_back(moves[random() % moves.size()]));
      }
      const auto walker = state(*puzzle(start, rules, game->notation()), {"pattern"});
      for (const Move move : played) {
        Distance bound = kInfinite;
        walker->heuristics_after({&move, 1}, &bound);
        walker->apply(move);
        ASSERT_NE(bound, kInfinite) << oracle::describe(game->notation(), rules);
        ASSERT_NE(walker->heuristic(), kInfinite) << oracle::describe(game->notation(), rules);
      }
    }
  }
}

TEST_F(FrogSearch, AnAuditOfRowsWiderThanAWindowFindsNoOverestimate) {
  for (const Rules& rules : oracle::rule_sets()) {
    const Audit report = audit(solver, *puzzle("frogs:5,6,2", rules), {.bounds = {"pattern"}});
    EXPECT_EQ(report.bounds.at(0).violations, 0) << oracle::describe("sorted", rules);
  }
}

TEST_F(FrogSearch, ACursorMovedInPlaceEqualsOneMadeAfresh) {
  std::mt19937 random(2);
  for (const Rules& rules : oracle::rule_sets()) {
    std::string row = std::string(34, '>') + "___" + std::string(34, '<'), goal;
    std::ranges::shuffle(row, random);
    if (rules.max_jump == 2) goal = row;
    std::ranges::shuffle(row, random);
    const Names bounds{"misplaced", "crossings"};
    const auto walker = state(*puzzle(row, rules, goal), bounds);
    const std::size_t words = walker->key_words();
    for (int turn = 0; turn < 100 && !moves_of(*walker).empty(); ++turn) {
      const std::vector<Move> moves = moves_of(*walker);
      const Move move = moves[random() % moves.size()];
      std::vector<Word> foreseen(words), moved(words), fresh(words);
      walker->keys_after({&move, 1}, foreseen.data());
      walker->apply(moves[0]);
      walker->undo(moves[0]);
      walker->apply(move);
      walker->key(moved.data());
      const auto other = state(*puzzle(row = after(row, move), rules, goal), bounds);
      other->key(fresh.data());
      ASSERT_EQ(foreseen, fresh);
      ASSERT_EQ(moved, fresh);
      ASSERT_EQ(walker->heuristic(), other->heuristic());
      ASSERT_EQ(walker->hash(), other->hash());
      other->load(fresh.data());
      ASSERT_EQ(walker->heuristic(), other->heuristic());
    }
  }
}

TEST_F(FrogSearch, EveryAlgorithmWithEveryBoundFindsThePlainSearchsLength) {
  const std::vector<std::vector<std::string>> choices{
      {}, {"none"}, {"misplaced"}, {"crossings"}, {"pattern"}};
  for (const Rules& rules : oracle::rule_sets()) {
    for (const std::string goal : {"<<_>>", "<__>", "<_>>>", "><_<>", "_><<_", "<>>"}) {
      SCOPED_TRACE(oracle::describe(goal, rules));
      for (const auto& [row, distance] : oracle::distances(goal, rules)) {
        const std::unique_ptr<Puzzle> start = puzzle(row, rules, goal);
        ASSERT_EQ(length_of(solve(*start, {Algorithm::kBfs})), distance) << row;
        for (const Algorithm algorithm :
             {Algorithm::kAStar, Algorithm::kIdaStar, Algorithm::kBranchAndBound}) {
          for (const auto& bounds : choices) {
            ASSERT_EQ(length_of(solve(*start, {algorithm, bounds})), distance) << row;
          }
        }
      }
    }
  }
}

TEST_F(FrogSearch, CrossingsIsExactOnEverySolvableForwardOnlyRow) {
  for (const unsigned max_jump : {1, 2}) {
    for (const auto& [row, distance] : oracle::distances("<<<__>>>", {.max_jump = max_jump})) {
      if (distance == kInfinite) continue;
      EXPECT_EQ(state(*puzzle(row, {.max_jump = max_jump}), {"crossings"})->heuristic(), distance);
    }
  }
}

TEST_F(FrogSearch, TheRunsBoundOverestimatesOnTwentyFourRowsOfFivePairs) {
  unsigned over = 0;
  for (const auto& [row, distance] : oracle::distances("<<<<<_>>>>>", {})) {
    over += distance != kInfinite && state(*puzzle(row), {"runs"})->heuristic() > distance;
  }
  EXPECT_EQ(over, 24);
}

TEST_F(FrogSearch, WindowsFindTheKnownDeadPatternsAndSpareTheirNeighbours) {
  const auto dead = [&](const std::string& row) {
    const std::string home = std::string(20, '<') + row + std::string(20, '>');
    return state(*puzzle(home), {"pattern"})->heuristic() == kInfinite;
  };
  EXPECT_TRUE(dead("_>><<_"));
  EXPECT_TRUE(dead("_>>>>>>>>>>>>>>>>>>>>>>>>>><"));
  EXPECT_FALSE(dead(">>_<<"));
  EXPECT_FALSE(dead(">>>>>>>>>>>>>>>>>>>>>>>>>><_"));
}

TEST_F(FrogSearch, EndTablesSaveNodesWithBackwardMoves) {
  const std::unique_ptr<Puzzle> start = puzzle(">><<>>><<_<>><<<>", {.backward = true});
  const Result without = solve(*start, {Algorithm::kAStar, {"crossings"}});
  const Result with = solve(*start, {Algorithm::kAStar, {"pattern"}});
  EXPECT_EQ(length_of(with), length_of(without));
  EXPECT_LT(with.expanded * 2, without.expanded);
}

TEST_F(FrogSearch, LongRowsTakeTheKnownNumberOfMovesInFewNodes) {
  for (const auto& [n, m, gaps] : {std::array{1U, 1U, 1U},
                                   {7, 7, 1},
                                   {200, 200, 1},
                                   {3, 90, 1},
                                   {60, 100, 2},
                                   {100, 160, 3},
                                   {20, 20, 30}}) {
    const std::string row = std::string(n, '>') + std::string(gaps, '_') + std::string(m, '<');
    for (const bool backward : {false, true}) {
      const Result result = solve(*puzzle(row, {.backward = backward}));
      EXPECT_EQ(length_of(result), n * m + gaps * (n + m)) << row;
      EXPECT_LE(result.expanded, 3 * result.length) << row;
    }
  }
}

TEST_F(FrogSearch, TheContestPuzzleTakesItsPublishedLengths) {
  const Rules contest{.backward = true, .jump_any = true, .max_jump = 2};
  EXPECT_EQ(length_of(solve(*puzzle("_>><<", contest, ">><<_"))), 2);
  EXPECT_EQ(length_of(solve(*puzzle(">>>_<<<", contest))), 10);
}

TEST_F(FrogSearch, SixtyCellsFromARealGameAreDecidedEvenWhenDisturbed) {
  std::mt19937 random(3);
  for (int round = 0; round < 30; ++round) {
    const unsigned gaps = 1 + round % 3;
    std::string row = std::string(30, '>') + std::string(gaps, '_') + std::string(30 - gaps, '<');
    const Result game = solve(*puzzle(row));
    const unsigned played = random() % game.length;
    for (unsigned turn = 0; turn < played; ++turn) row = after(row, game.steps[turn].move);
    EXPECT_EQ(length_of(solve(*puzzle(row))), game.length - played);
    const Cell cell = random() % 59;
    EXPECT_NE(solve(*puzzle(after(row, {cell, cell + 1}))).status, Status::kLimit) << row;
  }
}

TEST_F(FrogSearch, ASolutionTooLongForMemoryIsALimitButItsAbsenceIsStillProved) {
  const SolveOptions options{.limits = {.memory = 64 << 20}};
  const Result result = solve(*puzzle("frogs:40000"), options);
  EXPECT_EQ(result.status, Status::kLimit);
  EXPECT_EQ(result.length, 40'000U * 40'002);
  const std::string stuck = std::string(40'000, '>') + std::string(40'000, '<') + "_";
  EXPECT_EQ(solve(*puzzle(stuck), options).status, Status::kUnsolvable);
}

}  // namespace
}  // namespace leapslide::frogs
