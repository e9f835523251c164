#include "blocks/exact.h"

#include "blocks/key_codec.h"
#include "blocks/melt/melt_view.h"

namespace leapslide::blocks {
namespace {

template <class Bits>
class BlockRanker final : public Ranker {
 public:
  BlockRanker(const PieceSet& set, const Melt& melt)
      : position_(set),
        view_(melt, set, IndexUse::kLookups),
        folded_(melt.form == Melt::Form::kFolded) {
    view_.look_at(position_);
  }

  std::size_t max_moves() const override { return position_.max_moves(); }
  std::size_t moves(Move* out) const override { return position_.moves(out); }
  void apply(Move move) override {
    position_.apply(position_.kind_at(move.from), move);
    if (!folded_) view_.look_at(position_);
  }

  Rank rank() const override { return folded_ ? folded_rank(0, {}) : view_.base(position_); }
  Rank rank_after(Move move) const override {
    const unsigned kind = position_.kind_at(move.from);
    return folded_ ? folded_rank(kind, move) : view_.base_after(position_, kind, move);
  }
  RankRange range() const override { return {0, view_.index().bases()}; }

 private:
  Rank folded_rank(unsigned moved, Move move) const {
    const Bits change = bit<Bits>(move.from) ^ bit<Bits>(move.to);
    return view_.folded_base(
        [&](unsigned kind) { return position_.anchors(kind) ^ (kind == moved ? change : 0); },
        position_.gaps() ^ position_.changed_by(moved, move));
  }

  Position<Bits> position_;
  mutable MeltView<Bits> view_;
  bool folded_;
};

template <class Bits>
Abstractions::KeyWriter key_writer(const PieceSet& set) {
  return [view = MeltView<Bits>(Melt::exact_for(set), set), position = Position<Bits>(set),
          codec = KeyCodec<Bits>(set)](Rank rank, Word* key) mutable {
    view.place(rank, position);
    codec.track(position);
    codec.write(key);
  };
}

}  // namespace

std::unique_ptr<Ranker> make_ranker(const PieceSet& set, const Melt& exact) {
  return with_bits(set.board.size(), [&]<class Bits>(Bits) -> std::unique_ptr<Ranker> {
    return std::make_unique<BlockRanker<Bits>>(set, exact);
  });
}

Abstractions::KeyWriter make_key_writer(const PieceSet& set) {
  return with_bits(set.board.size(), [&]<class Bits>(Bits) { return key_writer<Bits>(set); });
}

}  // namespace leapslide::blocks
