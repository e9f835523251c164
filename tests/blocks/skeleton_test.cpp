// Moves for whole sets of positions, against the generator that moves one position at a time.
#include <gtest/gtest.h>

#include "blocks/exact.h"
#include "blocks/melt/ladder.h"
#include "blocks/melt/melt_index.h"
#include "blocks/melt/melt_space.h"
#include "blocks/search_state.h"
#include "retrograde/proof.h"
#include "retrograde/retrograde.h"
#include "solver/families.h"
#include "tests/blocks/random_layouts.h"

namespace leapslide::blocks {
namespace {

// Some are their own mirror images, one with its goals exchanged. They have up to 330 positions to
// a skeleton, and the last needs two words.
std::vector<PieceSet> piece_sets() {
  const std::string walls = "#########/#########/#########/#########/#########/#########/";
  const std::string none = "........./........./........./........./........./........./";
  const std::vector<std::pair<std::string, std::string>> drawn{
      {"BAAC/BAAC/D..E/F..G", "..../..../.AA./.AA."},
      {"#..#/BBCC/BDEC/.AA.", ".AA./..../..../...."},
      {"A..B/A..B/CDEF", "B..A/B..A/...."},
      {"AABC/AADE/FG../H..#", "..../..../AA../AA.."},
      {"BAC/DAE/F.G/H../I.#", ".../.../.../.A./.A."},
      {walls + "###BAC###/###BA.###/###D..###", none + "........./....A..../....A...."}};
  std::vector<PieceSet> sets;
  for (const auto& [board, goal] : drawn) {
    for (const Metric metric : kMetrics)
      sets.emplace_back(layout_of(*parse(board, {goal, "blocks"})), metric);
  }
  for (const LayoutRecipe& recipe : {LayoutRecipe{.gaps = 3, .walls = 1, .goals = 2},
                                     LayoutRecipe{.gaps = 3, .restricted = true}}) {
    for (const SolvableLayout& one : random_layouts(16, 9, recipe))
      sets.emplace_back(one.layout, one.metric);
  }
  return sets;
}

Table one_at_a_time(const Melt& melt) { return generate(*make_space(melt), unlimited_budget()); }

TEST(Skeletons, MovingSetsGivesTheSameTableAsMovingPositions) {
  Rank most_gap_sets = 0;
  for (const PieceSet& set : piece_sets()) {
    const Melt melt = Melt::exact_for(set);
    SCOPED_TRACE(melt.name());
    ASSERT_TRUE(melt.moves_in_sets());
    most_gap_sets = std::max(most_gap_sets, count_gap_sets(melt));
    const Table truth = one_at_a_time(melt);
    const Table table = generate(*space_of(melt.name()), unlimited_budget());
    EXPECT_EQ(table.census, truth.census);
    EXPECT_TRUE(std::ranges::equal(table.values.span(), truth.values.span()));
  }
  EXPECT_GT(most_gap_sets, 2 * kBitsIn<DoubleWord>);
}

TEST(Skeletons, TheTableOfCountsRanksAsTheGraphDoes) {
  for (const PieceSet& set : piece_sets()) {
    const Melt melt = Melt::exact_for(set);
    SCOPED_TRACE(melt.name());
    const auto grid = melt.board.grid<DoubleWord>();
    const Placements graph(grid, melt.kept, unlimited_budget(), kCountless, IndexUse::kAny);
    const auto counts =
        PlacementCounts<DoubleWord>::of(grid, melt.kept, unlimited_budget(), kCountless);
    ASSERT_TRUE(counts);
    ASSERT_EQ(counts->size(), graph.size());
    std::vector<DoubleWord> anchors(graph.kinds());
    for (Rank rank = 0; rank < graph.size(); ++rank) {
      graph.unrank(rank, anchors.data());
      ASSERT_EQ(counts->rank(anchors.data()), rank);
    }
  }
}

TEST(Skeletons, AFoldedTableCountsAndListsEveryPositionAndIsProved) {
  int folded = 0;
  for (const PieceSet& set : piece_sets()) {
    const Melt plain = Melt::exact_for(set), melt = plain.folded_if_it_can();
    if (melt.form != Melt::Form::kFolded) continue;
    SCOPED_TRACE(melt.name());
    ++folded;
    const Table truth = one_at_a_time(plain);
    const auto space = space_of(melt.name()), plain_space = make_space(plain);
    const Table table = generate(*space, unlimited_budget());
    EXPECT_EQ(table.census, truth.census);
    EXPECT_EQ(table.at(make_ranker(set, melt)->rank()), truth.at(make_ranker(set, plain)->rank()));
    EXPECT_EQ(find_flaw(*space, *read_in_memory(table), unlimited_budget()), std::nullopt);

    const auto listing = [](const Space& of, const Table& distances) {
      std::multiset<std::pair<std::string, Distance>> lines;
      TablePart::of(distances).for_each([&](Rank rank, Distance distance) {
        for (const std::string& text : of.notations(rank)) lines.emplace(text, distance);
      });
      return lines;
    };
    EXPECT_TRUE(listing(*space, table) == listing(*plain_space, truth));
  }
  EXPECT_GE(folded, 12);
}

TEST(Skeletons, TheBoundIsEverywhereTheLeastDistanceOfTheSkeleton) {
  for (const PieceSet& set : piece_sets()) {
    const Melt plain = Melt::exact_for(set), melt = plain.in_form(Melt::Form::kSkeletons);
    if (!plain.can_take(Melt::Form::kSkeletons)) continue;
    SCOPED_TRACE(melt.name());
    const Table truth = one_at_a_time(plain);
    const auto table =
        std::make_shared<Table>(generate(*space_of(melt.name()), unlimited_budget()));
    const auto state = make_search_state(set, {}, {{{melt, table}}});
    const auto write_key = make_key_writer(set);
    std::vector<Word> key(state->key_words());
    const Rank each = count_gap_sets(plain);
    for (Rank first = 0; first < truth.size; first += each) {
      Distance least = kInfinite;
      for (Rank rank = first; rank < first + each; ++rank) least = std::min(least, truth.at(rank));
      for (Rank rank = first; rank < first + each; ++rank) {
        write_key(rank, key.data());
        state->load(key.data());
        ASSERT_EQ(state->heuristic(), least) << rank;
      }
    }
  }
}

}  // namespace
}  // namespace leapslide::blocks
