#include "tiles/guide/guide.h"

#include "tiles/guide/features.h"
#include "tiles/guide/row_by_row.h"

namespace leapslide::tiles {
namespace {

constexpr auto kTileWeights = std::to_array<std::int16_t>({
#include "tiles/guide/weights.inc"
});

// The weights, laid out for one board so that a move reads few of them.
struct Scoring {
  // Of one tile on one cell.
  struct Placing {
    std::int16_t score;
    Heading heading;
    std::uint8_t steps;
  };
  using Around = std::array<std::uint16_t, kNeighbours.size()>;  // off the board: the cell past it
  using ByNeighbour = std::array<std::array<std::int16_t, kHeadings>, kNeighbours.size()>;

  Scoring(const Arrangement& arrangement, Weights weights)
      : start(arrangement), cells(start.shape.size()), around(cells), placings(cells * cells) {
    const auto sum = [&](Cell home, Cell cell) {
      int total = 0;
      own_features(home, cell, [&](unsigned feature) { total += weights[feature]; });
      return total;
    };
    for (Cell cell = 0; cell < cells; ++cell) {
      for (unsigned way = 0; way < kNeighbours.size(); ++way) around[cell][way] = beside(cell, way);
      // A tile takes the blank's place, so what the blank would score there is taken off.
      const int blank_score = sum(start.blank_home(), cell);
      for (Cell home = 0; home < cells; ++home) {
        placings[home * cells + cell] = {
            static_cast<std::int16_t>(sum(home, cell) - blank_score),
            home == start.blank_home() ? kBlankHeading : heading_of(way_home(home, cell)),
            static_cast<std::uint8_t>(start.shape.steps_between(home, cell))};
      }
    }
    for (unsigned way = 0; way < kNeighbours.size(); ++way) {
      for (unsigned pair = 0; pair < kHeadings * kHeadings; ++pair) {
        const Heading own = pair / kHeadings, other = pair % kHeadings;
        pairs[kInGoal][own][way][other] = weights[pair_feature(kInGoal, way, own, other)];
        pairs[kNow][own][way][other] =
            static_cast<std::int16_t>(weights[pair_feature(kNow, way, own, other)] -
                                      weights[pair_feature(kNow, way, kBlankHeading, other)]);
      }
    }
  }

  Cell beside(Cell cell, unsigned way) const {
    const Shape& shape = start.shape;
    const unsigned row = shape.row(cell) + kNeighbours[way].down;
    const unsigned column = shape.column(cell) + kNeighbours[way].across;
    return row < shape.rows() && column < shape.columns() ? row * shape.columns() + column : cells;
  }
  Offset way_home(Cell home, Cell cell) const {
    const Shape& shape = start.shape;
    return {static_cast<int>(shape.row(home) - shape.row(cell)),
            static_cast<int>(shape.column(home) - shape.column(cell))};
  }
  template <class Visit>
  void own_features(Cell home, Cell cell, const Visit& visit) const {
    const Cell blank_home = start.blank_home();
    if (home == blank_home) return visit(blank_feature(start.shape.steps_between(cell, home)));
    visit(journey_feature(way_home(home, cell)));
    if (home != cell) visit(misplaced_feature(start.shape.steps_between(home, blank_home)));
  }
  Placing placing(Cell home, Cell cell) const { return placings[home * cells + cell]; }

  Arrangement start;
  unsigned cells;
  std::vector<Around> around;
  std::vector<Placing> placings;
  std::array<std::array<ByNeighbour, kHeadings>, 2> pairs{};  // by Side and own heading
};

// A node is a Summary, and then a byte for each cell three times over: the home of what is on it,
// that tile's heading, and the heading of the tile whose home it is. kOffBoard ends the last two.
class TileGuide final : public Guide {
 public:
  TileGuide(const Arrangement& start, Weights weights)
      : scoring_(std::make_shared<const Scoring>(start, weights)), cells_(start.shape.size()) {}

  std::unique_ptr<Guide> clone() const override { return std::make_unique<TileGuide>(*this); }
  std::uint64_t bytes() const override { return sizeof(Scoring) + 4 * cells_ * cells_; }
  std::size_t node_bytes() const override { return headings_at(kInGoal) + cells_ + 1; }
  std::size_t max_moves() const override { return kMaxMoves; }
  bool transposes_often() const override { return false; }

  Word start(Byte* node) override {
    const Arrangement& start = scoring_->start;
    std::fill_n(node, node_bytes(), kOffBoard);
    last_ = {.blank = static_cast<Byte>(start.blank), .last_blank = static_cast<Byte>(start.blank)};
    for (Cell cell = 0; cell < cells_; ++cell) {
      const Cell home = start.homes[cell];
      put(home, cell, node);
      if (cell == start.blank) continue;
      last_.hash ^= mark(home, cell);
      last_.steps += scoring_->placing(home, cell).steps;
    }
    return finish(node);
  }

  Word play(const Byte* parent, Move move, Byte* node) override {
    std::memcpy(node, parent, node_bytes());
    std::memcpy(&last_, parent, sizeof last_);
    const Cell home = parent[kHomes + move.from];
    put(home, move.to, node);
    put(parent[kHomes + move.to], move.from, node);
    last_.hash ^= mark(home, move.from) ^ mark(home, move.to);
    last_.steps +=
        scoring_->placing(home, move.to).steps - scoring_->placing(home, move.from).steps;
    last_.blank = move.from;
    last_.last_blank = move.to;
    return finish(node);
  }

  // Only the features that the moved tile is part of change.
  std::size_t expand(Score own, Distance moves_left, Child* out, LookAlike* /*alike*/) override {
    const Scoring& scoring = *scoring_;
    const Cell to = last_.blank;
    std::size_t size = 0;
    Word ways = 0;  // listed first, as a branch for each would often be mispredicted
    for (unsigned way = 0; way < kMaxMoves; ++way) {
      const Cell from = scoring.around[to][way];
      ways |= Word{from != cells_ && from != last_.last_blank} << way;
    }
    for (const unsigned way : Ones(ways)) {
      const Cell from = scoring.around[to][way];
      const Cell home = node_[kHomes + from];
      const Scoring::Placing before = scoring.placing(home, from),
                             after = scoring.placing(home, to);
      const Distance steps = last_.steps + after.steps - before.steps;  // Manhattan distance
      if (steps > moves_left) continue;
      // The node still shows the tile on the cell that it leaves.
      const auto& to_old_cell = scoring.pairs[kNow][after.heading][way];
      const Score score = own + after.score - before.score + pairs(kNow, after.heading, to) -
                          pairs(kNow, before.heading, from) + pairs(kInGoal, after.heading, home) -
                          pairs(kInGoal, before.heading, home) + to_old_cell[kBlankHeading] -
                          to_old_cell[before.heading];
      out[size++] = {last_.hash ^ mark(home, from) ^ mark(home, to),
                     {from, to},
                     steps == 0 ? kArrived : score};
    }
    return size;
  }

  std::optional<std::vector<Move>> construct() const override {
    return solve_row_by_row(scoring_->start, Extent::kWholeBoard);
  }
  // On a large board the beam leaves a few wrong tiles behind solved ones, and would not go back.
  std::vector<Move> way_out(std::span<const Move> path) const override {
    Arrangement board = scoring_->start;
    for (const Move move : path) board.slide(move.from);
    return solve_row_by_row(board, Extent::kOneLine);
  }

  std::vector<unsigned> features(const Byte* node) override {
    std::vector<unsigned> all;
    for (Cell cell = 0; cell < cells_; ++cell) {
      scoring_->own_features(node[kHomes + cell], cell, [&](unsigned one) { all.push_back(one); });
      for (unsigned way = 0; way < kNeighbours.size(); ++way) {
        const Cell other = scoring_->around[cell][way];
        if (other < cell) continue;
        for (const Side side : {kNow, kInGoal}) {
          const Byte* headings = node + headings_at(side);
          all.push_back(pair_feature(side, way, headings[cell], headings[other]));
        }
      }
    }
    return all;
  }

 private:
  struct Summary {
    Word hash;
    std::uint16_t steps;
    Byte blank, last_blank;
  };
  static constexpr std::size_t kHomes = sizeof(Summary);

  static Word mark(Cell home, Cell cell) { return mix(home << 8 | cell); }
  std::size_t headings_at(Side side) const { return kHomes + cells_ + side * (cells_ + 1); }

  void put(Cell home, Cell cell, Byte* node) const {
    node[kHomes + cell] = home;
    node[headings_at(kNow) + cell] = node[headings_at(kInGoal) + home] =
        scoring_->placing(home, cell).heading;
  }
  Word finish(Byte* node) {
    std::memcpy(node, &last_, sizeof last_);
    node_ = node;
    return last_.hash;
  }

  // What a tile with this heading would score with the neighbours of a cell.
  Score pairs(Side side, Heading heading, Cell cell) const {
    const Scoring::ByNeighbour& weights = scoring_->pairs[side][heading];
    const Scoring::Around& around = scoring_->around[cell];
    const Byte* headings = node_ + headings_at(side);
    Score sum = 0;
    for (unsigned way = 0; way < kNeighbours.size(); ++way)
      sum += weights[way][headings[around[way]]];
    return sum;
  }

  std::shared_ptr<const Scoring> scoring_;
  unsigned cells_;
  const Byte* node_ = nullptr;  // the one written last
  Summary last_{};
};

}  // namespace

Weights guide_weights() { return kTileWeights; }

std::unique_ptr<Guide> make_guide(const Arrangement& start, Weights weights) {
  return std::make_unique<TileGuide>(start, weights);
}

}  // namespace leapslide::tiles
