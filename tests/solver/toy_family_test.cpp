// A whole family, as docs/architecture.md describes it: the Tower of Hanoi on three pegs.
#include <gtest/gtest.h>

#include "puzzle/family.h"
#include "retrograde/retrograde.h"
#include "store/writer.h"
#include "tests/support/process.h"

namespace leapslide {
namespace {

constexpr unsigned kDiscs = 5;
constexpr const char* kTable = "hanoi:5";

// A position is a number with two bits for each disc's peg, the smallest disc first.
struct Towers {
  Cell peg(unsigned disc) const { return pegs >> 2 * disc & 3; }
  unsigned top(Cell of) const {
    unsigned disc = 0;
    while (disc < kDiscs && peg(disc) != of) ++disc;
    return disc;
  }
  bool allows(Move move) const { return move.to < 3 && top(move.from) < top(move.to); }
  Towers after(Move move) const { return {pegs ^ Word{move.from ^ move.to} << 2 * top(move.from)}; }
  std::vector<Move> moves() const {
    std::vector<Move> legal;
    for (Cell pair = 0; pair < 9 && top(3) == kDiscs; ++pair) {
      if (allows({pair / 3, pair % 3})) legal.push_back({pair / 3, pair % 3});
    }
    return legal;
  }
  // Each disc that is not on the goal, peg 0, must move.
  Distance misplaced() const { return count((pegs | pegs >> 1) & 0x55555555); }

  Word pegs;
};

class HanoiSpace final : public Space {
  TableSpec spec() const override { return {kTable, "hanoi"}; }
  Rank size() const override { return bit(2 * kDiscs); }
  void goals(RankSink& sink) const override { sink.add(Rank{0}); }
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    for (const RankSet set : frontier) {
      for (const unsigned member : Ones(set.members)) {
        const Towers towers{set.rank(member)};
        for (const Move move : towers.moves()) sink.add(towers.after(move).pegs);
      }
    }
  }
  bool is_goal(Rank rank) const override { return rank == 0; }
  void successors(Rank rank, std::vector<Rank>& out) const override {
    for (const Move move : Towers{rank}.moves()) out.push_back(Towers{rank}.after(move).pegs);
  }
  bool write(Rank rank, unsigned /*image*/, std::string& out) const override {
    out += std::to_string(rank);
    return true;
  }
};

template <class Base>
struct HanoiMover : Base {
  explicit HanoiMover(Towers start) : towers(start) {}
  std::size_t max_moves() const override { return 3; }
  std::size_t moves(Move* out) const override {
    return std::ranges::copy(towers.moves(), out).out - out;
  }
  void apply(Move move) override { towers = towers.after(move); }
  Towers towers;
};

struct HanoiRanker final : HanoiMover<Ranker> {
  using HanoiMover::HanoiMover;
  Rank rank() const override { return towers.pegs; }
  Rank rank_after(Move move) const override { return towers.after(move).pegs; }
  RankRange range() const override { return {0, bit(2 * kDiscs)}; }
};

struct HanoiState final : HanoiMover<SearchState> {
  using HanoiMover::HanoiMover;
  std::unique_ptr<SearchState> clone() const override {
    return std::make_unique<HanoiState>(towers);
  }
  bool at_goal() const override { return towers.pegs == 0; }
  void undo(Move move) override { apply({move.to, move.from}); }
  Distance heuristic() const override { return towers.misplaced(); }
  void heuristics_after(std::span<const Move> moves, Distance* out) override {
    for (const Move move : moves) *out++ = towers.after(move).misplaced();
  }
  std::size_t key_words() const override { return 1; }
  void key(Word* out) const override { *out = towers.pegs; }
  void keys_after(std::span<const Move> moves, Word* out) const override {
    for (const Move move : moves) *out++ = towers.after(move).pegs;
  }
  void load(const Word* key) override { towers = {*key}; }
  Word hash() const override { return mix(towers.pegs); }
  bool redundant(Move previous, Move next) const override { return next.from == previous.to; }
};

struct Hanoi final : Puzzle::Model {
  std::unique_ptr<Model> clone() const override { return std::make_unique<Hanoi>(*this); }
  std::string_view kind() const override { return "hanoi"; }
  Picture picture() const override { return {1, 3}; }
  std::string notation() const override { return std::to_string(towers.pegs); }
  std::string goal_notation() const override { return "0"; }
  bool at_goal() const override { return towers.pegs == 0; }
  std::vector<Move> legal_moves() const override { return towers.moves(); }
  std::optional<Step> play(Move move) override {
    if (!towers.allows(move)) return std::nullopt;
    towers = towers.after(move);
    return Step{move, std::to_string(towers.top(move.to))};
  }

  std::optional<ExactEntry> find_exact(TableSource& tables) const override {
    if (!tables.is_stored(kTable)) return std::nullopt;
    return ExactEntry{tables.reader(kTable), std::make_unique<HanoiRanker>(towers)};
  }
  std::optional<std::string> exact_table() const override { return kTable; }
  KeyWriter key_writer() const override {
    return [](Rank rank, Word* key) { *key = rank; };
  }
  std::unique_ptr<SearchState> start(BoundNames /*bounds*/,
                                     const Budget& /*budget*/) const override {
    return std::make_unique<HanoiState>(towers);
  }
  std::vector<std::string> build_arguments() const override { return {kTable}; }

  Towers towers{0b10'10'10'10'10};
};

TEST(ToyFamily, GetsGenerationStorageAndEverySearch) {
  const testing::Scratch scratch;
  Budget budget;
  {
    Writer writer(scratch.path("hanoi.lmdb"));
    EXPECT_EQ(writer.add(generate(HanoiSpace(), budget), 1).census.solvable(), 243U);
    writer.commit();
  }
  const Solver solver(scratch.path("hanoi.lmdb"));
  for (const Algorithm algorithm : {Algorithm::kAuto, Algorithm::kBfs, Algorithm::kAStar,
                                    Algorithm::kIdaStar, Algorithm::kBranchAndBound}) {
    const Result result = solver.solve(*new_puzzle<Hanoi>(), {algorithm});
    EXPECT_EQ(result.source, algorithm == Algorithm::kAuto ? Source::kTable : Source::kSearch);
    EXPECT_EQ(result.steps.size(), (1U << kDiscs) - 1);
  }
}

}  // namespace
}  // namespace leapslide
