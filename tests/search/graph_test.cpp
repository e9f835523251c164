// The BFS and the searches on random directed graphs, where no puzzle's structure can hide a fault.
#include <gtest/gtest.h>

#include <random>
#include <utility>

#include "retrograde/retrograde.h"
#include "search/a_star.h"

namespace leapslide {
namespace {

// Node 0 is the goal. Its distances come from relaxing edges until nothing changes.
struct Graph {
  Graph(unsigned seed, Cell size, unsigned edges, Cell reach)
      : out(size), in(size), distance(size, kInfinite) {
    std::mt19937 random(seed);
    for (unsigned edge = 0; edge < edges; ++edge) {
      const Cell from = random() % size;
      const Cell to = (from + size - 1 + reach / 4 - random() % reach) % size;
      out[from].push_back(to);
      in[to].push_back(from);
    }
    distance[0] = 0;
    for (bool changed = true; std::exchange(changed, false);) {
      for (Cell from = 0; from < size; ++from) {
        for (const Cell to : out[from]) {
          if (distance[to] == kInfinite || distance[to] + 1 >= distance[from]) continue;
          distance[from] = distance[to] + 1;
          changed = true;
        }
      }
    }
  }

  std::vector<std::vector<Cell>> out, in;
  std::vector<Distance> distance;
};

class GraphSpace final : public Space {
 public:
  GraphSpace(const Graph& graph, bool sparse) : graph_(graph), sparse_(sparse) {}
  TableSpec spec() const override { return {"graph"}; }
  Rank size() const override { return graph_.out.size(); }
  bool sparse() const override { return sparse_; }
  void goals(RankSink& sink) const override { sink.add(Rank{0}); }
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    for (const RankSet set : frontier) {
      for (const unsigned member : Ones(set.members)) {
        for (const Cell from : graph_.in[set.rank(member)]) sink.add(Rank{from});
      }
    }
  }
  bool is_goal(Rank rank) const override { return rank == 0; }
  void successors(Rank rank, std::vector<Rank>& out) const override {
    out.insert(out.end(), graph_.out[rank].begin(), graph_.out[rank].end());
  }
  bool write(Rank rank, unsigned /*image*/, std::string& out) const override {
    out += std::to_string(rank);
    return true;
  }

 private:
  const Graph& graph_;
  bool sparse_;
};

// Its bound is a random share of the true distance: admissible, and far from consistent.
class GraphState final : public SearchState {
 public:
  GraphState(const Graph& graph, Cell at, Word seed, bool as_tree = false)
      : graph_(graph), at_(at), seed_(seed), as_tree_(as_tree) {}
  std::unique_ptr<SearchState> clone() const override {
    return std::make_unique<GraphState>(*this);
  }
  std::size_t max_moves() const override { return 32; }
  std::size_t moves(Move* out) const override {
    for (const Cell to : graph_.out[at_]) *out++ = {at_, to};
    return graph_.out[at_].size();
  }
  void apply(Move move) override { at_ = move.to; }
  void undo(Move move) override { at_ = move.from; }
  bool at_goal() const override { return at_ == 0; }
  Distance heuristic() const override { return bound_at(at_); }
  void heuristics_after(std::span<const Move> moves, Distance* out) override {
    for (const Move move : moves) *out++ = bound_at(move.to);
  }
  std::size_t key_words() const override { return 1; }
  void key(Word* out) const override { *out = at_; }
  void keys_after(std::span<const Move> moves, Word* out) const override {
    for (const Move move : moves) *out++ = move.to;
  }
  void load(const Word* key) override { at_ = *key; }
  Word hash() const override { return mix(at_ % 50); }  // collides often
  bool redundant(Move /*previous*/, Move /*next*/) const override { return false; }
  bool transposes_often() const override { return !as_tree_; }

 private:
  Distance bound_at(Cell node) const {
    const Distance truth = graph_.distance[node];
    return truth == kInfinite ? 1 : mix(node ^ seed_) % (truth / (as_tree_ ? 4 : 1) + 1);
  }

  const Graph& graph_;
  Cell at_;
  Word seed_;
  bool as_tree_;
};

void expect_shortest(const Graph& graph, Cell start, Outcome outcome, const Search& search) {
  ASSERT_EQ(outcome, graph.distance[start] == kInfinite ? Outcome::kExhausted : Outcome::kFound);
  if (outcome != Outcome::kFound) return;
  EXPECT_EQ(search.path.size(), graph.distance[start]);
  EXPECT_LE(search.lower_bound, graph.distance[start]);
  for (const Move move : search.path) ASSERT_EQ(move.from, std::exchange(start, move.to));
  EXPECT_EQ(start, 0U);
}

TEST(Retrograde, DenseAndSparseTablesHaveTheTrueDistancesOnAnyNumberOfThreads) {
  // Wide enough for threads, and deep enough for values of two bytes.
  for (const auto& [graph, width] :
       {std::pair(Graph(1, 60'000, 130'000, 60'000), 1U), {Graph(2, 3'000, 24'000, 6), 2U}}) {
    for (const bool sparse : {false, true}) {
      for (const unsigned threads : {1, 3}) {
        Budget budget({.threads = threads});
        const Table table = generate(GraphSpace(graph, sparse), budget);
        EXPECT_EQ(table.width, width);
        std::vector<Distance> found(table.size);
        for (Rank rank = 0; rank < table.size; ++rank) found[rank] = table.at(rank);
        EXPECT_TRUE(found == graph.distance);
        EXPECT_EQ(table.census.solvable(),
                  found.size() - std::count(found.begin(), found.end(), kInfinite));
      }
    }
  }
}

TEST(Retrograde, ASpaceTooLargeForTheMemoryIsALimit) {
  const Graph graph(1, 20'000, 60'000, 20'000);
  for (const bool sparse : {false, true}) {
    Budget budget({.memory = 20'000});
    EXPECT_THROW(generate(GraphSpace(graph, sparse), budget), LimitError);
    EXPECT_EQ(budget.memory_left(), 20'000U);
  }
}

TEST(Search, EveryAlgorithmFindsAShortestPathUnderAnInconsistentBound) {
  const auto a_star = [](const SearchState& start, Search& search) {
    return AStar(start, search).run();
  };
  for (unsigned seed = 0; seed < 12; ++seed) {
    const Graph graph(seed, 150, 300 + 20 * seed, 24);
    for (Cell start = 0; start < 150; start += 7) {
      for (const auto algorithm : {breadth_first, +a_star, ida_star, branch_and_bound}) {
        Budget budget;
        Search search{budget};
        expect_shortest(graph, start, algorithm(GraphState(graph, start, seed), search), search);
      }
    }
  }
}

TEST(Search, AStarStaysShortestWhenItsBoundsChangeMidway) {
  const Graph graph(3, 2'000, 7'000, 100);
  for (Cell start = 1'000; start < 2'000; start += 100) {
    Budget budget;
    Search search{budget, 50};
    AStar a_star(GraphState(graph, start, 0), search);
    Outcome outcome = a_star.run();
    for (; outcome == Outcome::kGaveUp; outcome = a_star.run()) {
      a_star.change_bounds(GraphState(graph, start, search.node_limit *= 2));
    }
    expect_shortest(graph, start, outcome, search);
  }
}

TEST(Search, ThreadsChangeNeitherTheLengthNorWhatAStarExpands) {
  const Graph graph(4, 40'000, 120'000, 40'000);
  const Cell start =
      std::find(graph.distance.begin(), graph.distance.end(), 13) - graph.distance.begin();
  std::vector<std::uint64_t> expanded;
  for (const unsigned threads : {1, 3}) {
    Budget budget({.threads = threads});
    Search search{budget};
    expect_shortest(graph, start, AStar(GraphState(graph, start, 0, true), search).run(), search);
    expanded.push_back(search.expanded);
    Search deepening{budget};
    expect_shortest(graph, start, ida_star(GraphState(graph, start, 0, true), deepening),
                    deepening);
  }
  EXPECT_EQ(expanded[0], expanded[1]);
}

}  // namespace
}  // namespace leapslide
