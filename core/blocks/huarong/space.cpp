#include "blocks/huarong/space.h"

#include "base/lazy.h"
#include "base/message.h"
#include "blocks/huarong/ranker.h"
#include "blocks/huarong/set_moves.h"
#include "puzzle/metric.h"

namespace leapslide::blocks::huarong {
namespace {

std::optional<Position> position_at(Rank rank) {
  const DominoClass& dominoes = DominoClass::holding(rank);
  if (!dominoes.holds_layout(rank)) return std::nullopt;
  const Skeleton skeleton = dominoes.skeleton_at(rank);
  return Position{skeleton, deposit(dominoes.subset_at(rank), skeleton.free())};
}

class AllLayouts final : public Space {
 public:
  explicit AllLayouts(Metric metric) : metric_(metric) {}

  TableSpec spec() const override {
    return {std::string(table_name(metric_)),
            "blocks",
            true,
            "4x5; one 2x2 piece, any dominoes and singles, at least two gaps",
            "..../..../..../.AA./.AA.",
            std::string(metric_name(metric_))};
  }
  std::vector<Message> description() const override {
    return {say("exact distances of every 4x5 Huarong layout"),
            say("{} metric", metric_name(metric_))};
  }
  Rank size() const override { return DominoClass::all_ranks(); }

  std::uint64_t positions() const override {
    std::uint64_t layouts = 0;
    for_each_skeleton([&](const DominoClass& dominoes, Rank /*first*/, Skeleton skeleton) {
      // Every subset of the free cells, less the one with no gap and those with one.
      layouts +=
          (bit(dominoes.free_cells()) - 1 - dominoes.free_cells()) * (skeleton.symmetric() ? 1 : 2);
    });
    return layouts;
  }
  Word doubled(std::uint64_t group) const override {
    return DominoClass::holding(group * 64).skeleton_at(group * 64).symmetric() ? 0 : ~Word{0};
  }

  void goals(RankSink& sink) const override {
    for_each_skeleton([&](const DominoClass& dominoes, Rank first, Skeleton skeleton) {
      if (skeleton.anchors(kSquare) != bit(kExit)) return;
      for (Rank begin = first; begin < first + dominoes.ranks_each(); begin += 64) {
        Word members = 0;
        for (unsigned member = 0; member < 64; ++member)
          members |= Word{dominoes.holds_layout(begin + member)} << member;
        sink.add({begin / 64, members});
      }
    });
  }

  // Every move can be taken back, so a layout's predecessors are its neighbours.
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    moves_.get(metric_).add_neighbours(frontier, sink);
  }

  bool is_goal(Rank rank) const override {
    const std::optional<Position> position = position_at(rank);
    return position && position->skeleton.anchors(kSquare) == bit(kExit);
  }

  void successors(Rank rank, std::vector<Rank>& out) const override {
    const std::optional<Position> position = position_at(rank);
    if (!position) return;
    const LayoutRanker ranker(*position, metric_);
    std::array<Move, LayoutRanker::kMaxMoves> moves;
    for (const Move move : std::span(moves.data(), ranker.moves(moves.data()))) {
      out.push_back(ranker.rank_after(move));
    }
  }

  bool write(Rank rank, unsigned image, std::string& out) const override {
    const std::optional<Position> position = position_at(rank);
    if (position) (image == 0 ? *position : position->mirror()).write(out);
    return position.has_value();
  }

 private:
  Metric metric_;
  Lazy<SetMoves> moves_;
};

}  // namespace

std::string_view table_name(Metric metric) {
  constexpr std::array<std::string_view, 3> kNames{"huarong:piece", "huarong:slide",
                                                   "huarong:step"};
  return kNames[static_cast<unsigned>(metric)];
}

std::unique_ptr<Space> make_space(Metric metric) { return std::make_unique<AllLayouts>(metric); }

}  // namespace leapslide::blocks::huarong
