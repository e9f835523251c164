// The families' guides, and the beam on them.
#include "blocks/guide/guide.h"

#include <gtest/gtest.h>

#include "anytime/beam.h"
#include "puzzle/model.h"
#include "solver/replay.h"
#include "tests/blocks/ruled_cases.h"
#include "tests/support/shuffled_tiles.h"
#include "tiles/guide/guide.h"

namespace leapslide::testing {
namespace {

// Walks at random. Where the start scores 0 whatever it holds, `relative` is true.
int expect_scores_are_sums(Guide& guide, Weights weights, bool relative, std::mt19937& random) {
  std::vector<Guide::Byte> node(guide.node_bytes()), parent = node;
  std::vector<Guide::Child> children(guide.max_moves());
  std::vector<Guide::LookAlike> alike(children.size() * guide.crowding().size() + 1);
  const auto sum = [&] {
    Score total = 0;
    for (const unsigned feature : guide.features(node.data())) total += weights[feature];
    return total;
  };
  guide.start(node.data());
  const Score base = relative ? sum() : 0;
  int checked = 0;
  for (Score own = 0; checked < 40; ++checked) {
    const std::size_t size = guide.expand(own, kInfinite, children.data(), alike.data());
    const Guide::Child child =
        size != 0 ? children[random() % size] : Guide::Child{.score = kArrived};
    if (child.score == kArrived) break;
    std::swap(node, parent);
    EXPECT_EQ(guide.play(parent.data(), child.move, node.data()), child.hash);
    own = child.score;
    EXPECT_EQ(own + base, sum());
  }
  return checked;
}

TEST(Guides, ScoreEachChildByTheSumOfItsFeatures) {
  std::mt19937 random(17);
  int tiles = 0, blocks = 0;
  for (const auto& [rows, columns] : {std::pair(3, 3), {2, 9}, {6, 4}, {7, 7}, {16, 16}}) {
    for (const char* goal : {"blank-last", "snail"}) {
      const auto guide =
          abstractions_of(*parse(shuffled_tiles(rows, columns, random), {goal})).guide();
      tiles += expect_scores_are_sums(*guide, tiles::guide_weights(), /*relative=*/true, random);
    }
  }
  for (unsigned mix = 0; mix < 32; ++mix) {
    // Walls above it make a board of two words, or of more.
    const RuledCase one = mixed_case(random, mix).lowered(mix % 3 * 16);
    SCOPED_TRACE(one.trace());
    const std::unique_ptr<Puzzle> puzzle = one.puzzle();
    if (puzzle->at_goal()) continue;
    blocks += expect_scores_are_sums(*abstractions_of(*puzzle).guide(), blocks::guide_weights(),
                                     /*relative=*/false, random);
  }
  EXPECT_GT(tiles, 300);
  EXPECT_GT(blocks, 200);
}

TEST(Guides, SolveEveryShapeOfTileBoardRowByRowWhereverTheBlankBelongs) {
  std::mt19937 random(18);
  for (const unsigned rows : {2, 3, 4, 7, 16}) {
    for (const unsigned columns : {2, 3, 5, 6, 16}) {
      const std::unique_ptr<Puzzle> goal =
          parse(shuffled_tiles(rows, columns, random), {.kind = "tiles"});
      for (int move = 0; move < 200; ++move) {
        const std::vector<Move> moves = goal->legal_moves();
        goal->play(moves[random() % moves.size()]);
      }
      const auto puzzle = parse(shuffled_tiles(rows, columns, random), {goal->notation(), "tiles"});
      EXPECT_TRUE(is_solution(
          *puzzle, abstractions_of(*puzzle).guide()->construct().value_or(std::vector<Move>())))
          << puzzle->notation() << " to " << goal->notation();
    }
  }
}

std::vector<Move> run_beam(const Puzzle& puzzle, const Beam::Plan& plan, std::vector<Move> best,
                           unsigned threads) {
  Budget budget({.threads = threads});
  const std::unique_ptr<Guide> guide = abstractions_of(puzzle).guide();
  for (Beam beam(*guide, plan, best, budget); !beam.is_over();)
    best = beam.advance(plan.width, best.empty() ? 400 : best.size()).value_or(best);
  return best;
}

TEST(Anytime, ABeamFindsTheSameSolutionOnAnyNumberOfThreads) {
  std::mt19937 random(19);
  for (const std::string& text : {shuffled_tiles(5, 5, random), std::string("Climb 12")}) {
    const std::unique_ptr<Puzzle> puzzle = parse(text);
    const std::vector<Move> alone = run_beam(*puzzle, {.width = 600}, {}, 1);
    EXPECT_TRUE(is_solution(*puzzle, alone));
    EXPECT_EQ(run_beam(*puzzle, {.width = 600}, {}, 3), alone);
  }
}

TEST(Anytime, ANarrowSearchNearASolutionCutsOutItsDetours) {
  const std::unique_ptr<Puzzle> puzzle = parse("横刀立马");
  std::vector<Move> winding;
  for (const Step& step : Solver().solve(*puzzle).steps) {
    winding.push_back(step.move);
    if (winding.size() % 7 == 0)
      winding.insert(winding.end(), {{step.move.to, step.move.from}, step.move});
  }
  ASSERT_GT(winding.size(), 100);
  const std::vector<Move> cut = run_beam(*puzzle, {.width = 8, .stays_near = true}, winding, 1);
  EXPECT_TRUE(is_solution(*puzzle, cut));
  EXPECT_EQ(cut.size(), 81);
}

}  // namespace
}  // namespace leapslide::testing
