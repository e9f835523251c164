#include "tiles/tables/space.h"

#include <fmt/format.h>

#include <utility>

#include "base/message.h"
#include "tiles/notation.h"

namespace leapslide::tiles {
namespace {

class PatternSpace final : public Space {
 public:
  explicit PatternSpace(const Pattern& pattern)
      : pattern_(pattern),
        ranking_(pattern.ranking()),
        orders_(ranking_.orders()),
        numbering_(Numbering::ascending(pattern.shape, pattern.blank)) {}

  TableSpec spec() const override {
    return {pattern_.name(),
            "tiles",
            pattern_.exact(),
            pattern_.exact() ? "" : "the tiles marked ? move at no cost",
            write_position(position_of(pattern_, pattern_.goal()), numbering_),
            "step"};
  }
  std::vector<Message> description() const override {
    const unsigned rows = pattern_.shape.rows(), columns = pattern_.shape.columns();
    if (pattern_.exact()) {
      return {say("exact distances of tiles on a {}x{} board", rows, columns),
              say("the blank ends on cell {}", pattern_.blank + 1)};
    }
    std::vector<Cell> homes;
    for (const Cell home : each(pattern_.homes)) homes.push_back(home + 1);
    return {say("lower bounds for tiles on a {}x{} board", rows, columns),
            say("counts the moves of the tiles that end on cells {}",
                fmt::format("{}", fmt::join(homes, ", "))),
            say("the blank ends in the region of cell {}", pattern_.blank + 1)};
  }
  Rank size() const override { return ranking_.size(); }
  // A move takes a tile to a cell of the other colour on a chessboard, so it changes the parity of
  // the distance. An exact table is read where no neighbour is known, and keeps whole values.
  bool graded() const override { return !pattern_.exact(); }
  std::uint64_t positions() const override { return ranking_.skeletons() * orders_.size(); }
  Rank least_solvable() const override { return positions() / 2; }  // by parity

  void goals(RankSink& sink) const override { sink.add(ranking_.rank(pattern_.goal())); }

  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    Scratch scratch;
    while (!frontier.empty()) {
      const Rank first = frontier.front().rank(0) / ranking_.stride() * ranking_.stride();
      const auto end = std::ranges::find_if(
          frontier, [&](RankSet set) { return set.rank(0) - first >= ranking_.stride(); });
      move_skeleton(first, {frontier.begin(), end}, scratch, sink);
      frontier = {end, frontier.end()};
    }
  }

  bool is_goal(Rank rank) const override { return rank == ranking_.rank(pattern_.goal()); }

  // Plays each move on the tiles themselves, and so shares no shortcut with `predecessors`.
  void successors(Rank rank, std::vector<Rank>& out) const override {
    const std::optional<Placement> placement = ranking_.at(rank);
    if (!placement) return;
    const Sequence sequence = orders_.at(placement->order);
    CellMap tile_at{};
    for (unsigned place = 0; const Cell cell : each(placement->tiles)) {
      tile_at[cell] = sequence[place++];
    }
    ranking_.skeleton(rank).for_each_move(pattern_.shape, [&](Move move) {
      const Cells tiles = placement->tiles ^ only(move.from) ^ only(move.to);
      tile_at[move.to] = tile_at[move.from];
      Sequence after{};
      for (unsigned place = 0; const Cell cell : each(tiles)) after[place++] = tile_at[cell];
      out.push_back(ranking_.rank({tiles, move.from, orders_.of(after)}));
    });
  }

  bool write(Rank rank, unsigned /*image*/, std::string& out) const override {
    const std::optional<Placement> placement = ranking_.at(rank);
    if (placement) write_position(position_of(pattern_, *placement), numbering_, out);
    return placement.has_value();
  }

 private:
  struct Scratch {
    std::vector<Order> orders;
    std::vector<Word> reached;  // a bit for each order; all clear between moves
  };

  // Makes each move of the skeleton whose ranks start at `first`, for all of `sets` at once.
  // Every move can be taken back, so where it leads is also where it may come from.
  void move_skeleton(Rank first, std::span<const RankSet> sets, Scratch& scratch,
                     RankSink& sink) const {
    scratch.orders.clear();
    for (const RankSet set : sets) {
      for (const unsigned member : Ones(set.members)) {
        scratch.orders.push_back(set.rank(member) - first);
      }
    }
    const Skeleton skeleton = ranking_.skeleton(first);
    skeleton.for_each_move(pattern_.shape, [&](Move move) {
      const Shift shift(skeleton.tiles, move);
      const Rank target = ranking_.rank({shift.tiles, move.from, 0});
      if (shift.from != shift.to) return reorder(shift, target, scratch, sink);
      for (const auto [group, members] : sets)
        sink.add({group - first / 64 + target / 64, members});
    });
  }

  void reorder(Shift shift, Rank target, Scratch& scratch, RankSink& sink) const {
    const std::size_t groups = ranking_.stride() / 64;
    if (orders_.tiles() > OrderMoves::kMaxTiles) {
      for (const Order order : scratch.orders) {
        sink.add(target + orders_.moved(order, shift.from, shift.to));
      }
      return;
    }
    const std::uint16_t* const moved = ranking_.order_moves().row(shift.from, shift.to);
    if (2 * scratch.orders.size() < groups) {
      for (const Order order : scratch.orders) sink.add(target + moved[order]);
      return;
    }
    // Many orders land in each group, so they are gathered before they are handed on.
    scratch.reached.resize(groups);
    Word* const reached = scratch.reached.data();
    for (const Order order : scratch.orders) reached[moved[order] / 64] |= bit(moved[order] % 64);
    for (std::size_t group = 0; group < groups; ++group) {
      sink.add({target / 64 + group, std::exchange(reached[group], 0)});
    }
  }

  Pattern pattern_;
  const Ranking& ranking_;
  const Orders& orders_;
  Numbering numbering_;
};

class ExactRanker final : public Ranker {
 public:
  ExactRanker(const View& view, const Position& position)
      : view_(view),
        ranking_(view.pattern().ranking()),
        position_(position),
        placement_(view.see(position)) {}

  std::size_t max_moves() const override { return kMaxMoves; }
  std::size_t moves(Move* out) const override { return position_.moves(out); }
  void apply(Move move) override {
    placement_ = after(move);
    position_.slide(move.from);
  }

  Rank rank() const override { return ranking_.rank(placement_); }
  Rank rank_after(Move move) const override { return ranking_.rank(after(move)); }
  RankRange range() const override { return {0, ranking_.size()}; }

 private:
  Placement after(Move move) const {
    const Move seen = view_.see(move);
    const Shift shift(placement_.tiles, seen);
    return {shift.tiles, seen.from,
            ranking_.orders().moved(placement_.order, shift.from, shift.to)};
  }

  View view_;
  const Ranking& ranking_;
  Position position_;
  Placement placement_;
};

}  // namespace

std::unique_ptr<Space> make_space(const Pattern& pattern) {
  return std::make_unique<PatternSpace>(pattern);
}

std::unique_ptr<Ranker> make_ranker(const View& view, const Position& position) {
  return std::make_unique<ExactRanker>(view, position);
}

}  // namespace leapslide::tiles
