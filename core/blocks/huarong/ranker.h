// One 4x5 layout, moving through the ranks of its table.
#pragma once

#include "blocks/huarong/skeleton.h"
#include "blocks/layout.h"
#include "puzzle/search_state.h"

namespace leapslide::blocks::huarong {

struct Position {
  Skeleton skeleton;
  Word singles = 0;

  Word gaps() const { return skeleton.free() ^ singles; }
  Position mirror() const { return {skeleton.mirror(), mirrored(singles)}; }
  void write(std::string& out) const;  // appends
};

// The layout as the tables know it: on a 4x5 board without walls, one square whose goal is the
// exit, and dominoes and singles with no goal, all free. Nothing if it is any other puzzle.
std::optional<Position> position_of(const Layout& layout);

class LayoutRanker final : public Ranker {
 public:
  // `position` needs at least kLeastGaps gaps.
  LayoutRanker(Position position, Metric metric)
      : position_(position), metric_(metric), class_(DominoClass::of(position.skeleton)) {}

  // A piece has no more places to go than there are gaps, and pieces and gaps number at most 17.
  static constexpr std::size_t kMaxMoves = 8 * 9;
  std::size_t max_moves() const override { return kMaxMoves; }
  std::size_t moves(Move* out) const override;
  void apply(Move move) override { position_ = after(move); }

  Rank rank() const override { return class_.rank(position_.skeleton, position_.singles); }
  Rank rank_after(Move move) const override;
  RankRange range() const override { return {class_.begin(), class_.end()}; }
  bool same_pieces(Rank rank) const override {
    return count(class_.subset_at(rank)) == count(position_.singles);
  }

 private:
  Position after(Move move) const;

  Position position_;
  Metric metric_;
  const DominoClass& class_;
};

}  // namespace leapslide::blocks::huarong
