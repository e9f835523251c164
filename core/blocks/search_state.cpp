#include "blocks/search_state.h"

#include "blocks/key_codec.h"
#include "blocks/piece_costs.h"

namespace leapslide::blocks {
namespace {

template <class Bits>
class BlockState final : public SearchState {
 public:
  BlockState(const PieceSet& set, std::span<const std::string_view> bounds,
             std::span<const Pattern> patterns)
      : position_(set), codec_(set), costs_(set, bounds), patterns_(patterns, set) {
    codec_.track(position_);
    for (unsigned kind = 0; kind < set.kinds.size(); ++kind) {
      if (set.kinds[kind].goal != 0) goals_.emplace_back(kind, lowest(set.kinds[kind].goal));
    }
  }

  std::unique_ptr<SearchState> clone() const override {
    return std::make_unique<BlockState>(*this);
  }

  std::size_t max_moves() const override { return position_.max_moves(); }
  std::size_t moves(Move* out) const override { return position_.moves(out); }
  void apply(Move move) override {
    const unsigned kind = codec_.kind_at(move.from);
    position_.apply(kind, move);
    codec_.apply(kind, move);
  }
  void undo(Move move) override { apply({move.to, move.from}); }

  bool at_goal() const override {
    return std::all_of(goals_.begin(), goals_.end(), [&](const auto& goal) {
      return position_.anchors(goal.first) == bit<Bits>(goal.second);
    });
  }

  // A melt's distance already counts the moves that the pieces are charged for, so the two
  // combine by maximum.
  Distance heuristic() const override {
    patterns_.look_at(position_);
    return std::max(costs_.total(position_), patterns_.of(position_));
  }
  void heuristics_after(std::span<const Move> moves, Distance* out) override {
    patterns_.look_at(position_);
    const Distance total = costs_.total(position_);
    for (const Move move : moves) {
      const unsigned kind = codec_.kind_at(move.from);
      *out++ = std::max(total - costs_.of(kind, move.from) + costs_.of(kind, move.to),
                        patterns_.after(position_, kind, move));
    }
  }

  std::size_t key_words() const override { return codec_.words(); }
  void key(Word* out) const override { codec_.write(out); }
  void keys_after(std::span<const Move> moves, Word* out) const override {
    codec_.write_after(moves, out);
  }
  void load(const Word* key) override { codec_.read(key, position_); }
  // In the piece metric the piece that has just moved can rest: any place that it can reach now was
  // one move from the parent too.
  std::size_t onward_moves(const Word* parent, Move* out) const override {
    return position_.moves(out,
                           position_.metric() == Metric::kPiece ? codec_.arrived_since(parent) : 0);
  }
  Word hash() const override { return codec_.hash(); }

  bool redundant(Move previous, Move next) const override {
    if (next.from == previous.to) return merges(previous, next);
    // Two steps that share no cell can be made in either order.
    return next.from < previous.from && is_step(previous) && is_step(next) &&
           (swept(previous, previous.to) & swept(next, next.from)) == 0;
  }

 private:
  // Whether two moves of one piece could be made as one, or as none.
  bool merges(Move previous, Move next) const {
    const unsigned columns = position_.grid().columns();
    const auto upright = [&](Move move) { return move.from % columns == move.to % columns; };
    if (position_.metric() == Metric::kStep) return next.to == previous.from;
    return position_.metric() == Metric::kPiece || upright(previous) == upright(next);
  }
  bool is_step(Move move) const {
    return (position_.grid().around(bit<Bits>(move.from)) >> move.to & 1) != 0;
  }
  Bits swept(Move step, Cell now_at) const {
    const Shape<Bits>& shape = position_.shape(codec_.kind_at(now_at));
    return shape.at(step.from) | shape.at(step.to);
  }

  Position<Bits> position_;
  KeyCodec<Bits> codec_;
  PieceCosts costs_;
  mutable PatternBound<Bits> patterns_;
  std::vector<std::pair<unsigned, Cell>> goals_;  // a kind and its anchor
};

}  // namespace

std::unique_ptr<SearchState> make_search_state(const PieceSet& set,
                                               std::span<const std::string_view> bounds,
                                               std::span<const Pattern> patterns) {
  if (set.board.fits_a_word()) return std::make_unique<BlockState<Word>>(set, bounds, patterns);
  return std::make_unique<BlockState<DoubleWord>>(set, bounds, patterns);
}

}  // namespace leapslide::blocks
