#include "blocks/search_state.h"

#include "blocks/key_codec.h"
#include "blocks/skeleton/walker.h"
#include "blocks/turnover.h"

namespace leapslide::blocks {
namespace {

template <class Bits>
class BlockState final : public SearchState {
 public:
  BlockState(const PieceSet& set, BoundNames bounds, const Patterns& patterns)
      : set_(std::make_shared<const PieceSet>(set)),
        position_(set),
        codec_(set),
        heuristic_(set, bounds, patterns) {
    codec_.track(position_);
    for (unsigned kind = 0; kind < set.kinds.size(); ++kind) {
      if (set.kinds[kind].goal != 0)
        places_.emplace_back(kind, static_cast<Bits>(set.kinds[kind].goal_anchors()));
    }
    if (!set.is_fixed_by_goal() || set.has_place_out_of_reach()) return;
    auto goal = std::make_shared<Position<Bits>>(set, /*backward=*/true);
    goal->place([&](unsigned kind) { return places_[kind].second; });
    goal_ = std::move(goal);
    all_free_ = std::ranges::all_of(
        set.kinds, [](const Kind& kind) { return kind.type.mobility == Mobility{}; });
  }

  std::unique_ptr<SearchState> clone() const override {
    return std::make_unique<BlockState>(*this);
  }
  std::unique_ptr<SearchState> from_goal() const override {
    if (!goal_) return nullptr;
    auto state = std::make_unique<BlockState>(*this);
    state->position_ = *goal_;
    state->codec_.track(state->position_);
    return state;
  }

  KeyImage symmetry_to_goal() const override {
    const auto turnover = all_free_ ? Turnover<Bits>::between(position_, *goal_) : std::nullopt;
    if (!turnover) return nullptr;
    return [turnover = *turnover, codec = codec_, from = position_, to = position_](
               const Word* key, Word* image) mutable {
      codec.read(key, from);
      turnover.apply(from, to);
      codec.track(to);
      codec.write(image);
    };
  }

  std::unique_ptr<SetWalker> set_walker() const override {
    if constexpr (sizeof(Bits) <= sizeof(DoubleWord)) {
      return make_walker(*set_, heuristic_, /*folded=*/true);
    }
    return nullptr;
  }

  bool suits_frontier() const override { return heuristic_.rests_on_melts(position_); }

  std::size_t max_moves() const override { return position_.max_moves(); }
  std::size_t moves(Move* out) const override { return position_.moves(out); }
  void apply(Move move) override {
    const unsigned kind = codec_.kind_at(move.from);
    position_.apply(kind, move);
    codec_.apply(kind, move);
  }
  void undo(Move move) override { apply({move.to, move.from}); }

  bool at_goal() const override {
    return std::ranges::all_of(places_, [&](const auto& places) {
      return (places.second & ~position_.anchors(places.first)) == 0;
    });
  }

  Distance heuristic() const override {
    heuristic_.look_at(position_);
    return heuristic_.of(position_);
  }
  void heuristics_after(std::span<const Move> moves, Distance* out) override {
    heuristic_.look_at(position_);
    for (const Move move : moves)
      *out++ = heuristic_.after(position_, codec_.kind_at(move.from), move);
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
    return has_bit(position_.grid().around(bit<Bits>(move.from)), move.to);
  }
  Bits swept(Move step, Cell now_at) const {
    const Shape<Bits>& shape = position_.shape(codec_.kind_at(now_at));
    return shape.at(step.from) | shape.at(step.to);
  }

  std::shared_ptr<const PieceSet> set_;
  Position<Bits> position_;
  KeyCodec<Bits> codec_;
  mutable Heuristic<Bits> heuristic_;
  std::vector<std::pair<unsigned, Bits>> places_;  // a kind, and the anchors that it must fill
  std::shared_ptr<const Position<Bits>> goal_;     // if it is one position
  bool all_free_ = false;                          // known only then
};

}  // namespace

std::unique_ptr<SearchState> make_search_state(const PieceSet& set, BoundNames bounds,
                                               const Patterns& patterns) {
  return with_bits(set.board.size(), [&]<class Bits>(Bits) -> std::unique_ptr<SearchState> {
    return std::make_unique<BlockState<Bits>>(set, bounds, patterns);
  });
}

}  // namespace leapslide::blocks
