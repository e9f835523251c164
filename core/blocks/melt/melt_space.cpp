#include "blocks/melt/melt_space.h"

#include "base/wide_vectors.h"
#include "blocks/melt/melt_index.h"
#include "blocks/notation/sketch.h"

namespace leapslide::blocks {
namespace {

template <class Bits>
class MeltSpace final : public Space {
 public:
  explicit MeltSpace(const Melt& melt)
      : melt_(melt), index_(MeltIndex<Bits>::of(melt)), lane_bits_(lane_bits(melt)) {
    for (const PieceType& type : melt.melted) {
      if (type == melt.first_witness()) witness_ = patches_.size();
      patches_.push_back(index_->grid().shape_of(type));
    }
    const auto add_movers = [&](const PieceType& type) {
      forward_.push_back(index_->grid().shape_of(type));
      backward_.push_back(index_->grid().shape_of(reversed(type)));
    };
    for (const Kind& kind : melt.kept) {
      add_movers(kind.type);
      places_.push_back(static_cast<Bits>(kind.goal_anchors()));
    }
    std::ranges::for_each(melt.melted, add_movers);
    for (unsigned kind = 0; witness_ && kind < patches_.size(); ++kind) {
      for (Cell anchor = 0; anchor < 64; ++anchor) {
        lanes_clear_of_.push_back(
            static_cast<Word>(~patches_[*witness_].touching(patches_[kind].at(anchor))));
      }
    }
  }

  TableSpec spec() const override { return melt_.spec(); }
  std::vector<Message> description() const override { return melt_.description(); }
  Rank size() const override { return index_->bases() << lane_bits_; }

  std::uint64_t cost() const override { return generation_cost(melt_); }

  std::uint64_t positions() const override {
    if (!witness_) return size();
    // A witness takes its cells from those that the gaps may have.
    std::uint64_t total = 0;
    Frame frame;
    for (Rank base = 0; base < index_->bases(); base += index_->gap_sets()) {
      index_->unrank(base, frame);
      total += count(lanes_within(frame.free)) *
               choose(count(frame.free) - count(melt_.witness), melt_.gaps);
    }
    return total;
  }

  void goals(RankSink& sink) const override {
    Frame frame;
    index_->placements().for_each_goal([&](Rank placement) {
      const Rank first = placement * index_->gap_sets();
      if (witness_) index_->unrank(first, frame);
      for (Rank base = first; base < first + index_->gap_sets(); ++base) {
        sink.add(
            set_of(base, witness_ ? lanes_within(frame.free ^ index_->gaps_at(frame, base)) : 1));
      }
    });
  }

  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    if constexpr (sizeof(Bits) == sizeof(Word)) return add_predecessors_quickly(frontier, sink);
    add_predecessors(frontier, sink);
  }

  bool is_goal(Rank rank) const override {
    Frame frame;
    if (!unrank(rank, frame)) return false;
    for (unsigned kind = 0; kind < melt_.kept.size(); ++kind) {
      if ((places_[kind] & ~frame.anchors[kind]) != 0) return false;
    }
    return true;
  }

  void successors(Rank rank, std::vector<Rank>& out) const override {
    Frame frame;
    const std::optional<Bits> gaps = unrank(rank, frame);
    if (!gaps) return;
    neighbours(forward_, frame, *gaps, bit(lane_of(rank)), [&](RankSet set) {
      for (const unsigned member : Ones(set.members)) out.push_back(set.rank(member));
    });
  }

  // Filler is drawn as singles.
  bool write(Rank rank, unsigned /*image*/, std::string& out) const override {
    Frame frame;
    const std::optional<Bits> gaps = unrank(rank, frame);
    if (!gaps) return false;
    Sketch sketch(melt_.board.rows, melt_.board.columns, melt_.board.walls);
    sketch.add_kinds(named_kinds_, melt_.kept.size(), [&](unsigned kind) {
      return std::pair(forward_[kind].cells, frame.anchors[kind]);
    });
    Bits filler = frame.free ^ *gaps;
    if (witness_) {
      sketch.add(patches_[*witness_].cells, bit<Bits>(lane_of(rank)));
      filler ^= patches_[*witness_].at(lane_of(rank));
    }
    sketch.add(Bits{1}, filler);
    sketch.write(out);
    return true;
  }

 private:
  using Frame = typename MeltIndex<Bits>::Frame;
  using Shapes = std::vector<Shape<Bits>>;

  // Only for boards of one word: wider ones gain too little for so much more code.
  LEAPSLIDE_WIDE_VECTORS void add_predecessors_quickly(std::span<const RankSet> frontier,
                                                       RankSink& sink) const {
    add_predecessors(frontier, sink);
  }

  void add_predecessors(std::span<const RankSet> frontier, RankSink& sink) const {
    Frame frame;
    frame.first_base = kCountless;
    const Word all_lanes = low_bits(1 << lane_bits_);
    for (auto [group, members] : frontier) {
      while (members != 0) {
        const unsigned first = lowest(members) >> lane_bits_ << lane_bits_;
        const Rank base = (group * 64 + first) >> lane_bits_;
        if (!index_->holds(frame, base)) index_->unrank(base, frame);
        neighbours(backward_, frame, index_->gaps_at(frame, base), members >> first & all_lanes,
                   [&](RankSet set) { sink.add(set); });
        members &= ~(all_lanes << first);
      }
    }
  }

  unsigned lane_of(Rank rank) const { return rank & low_bits(lane_bits_); }
  Word lanes_within(Bits filler) const {
    return witness_ ? static_cast<Word>(patches_[*witness_].fits_in(filler)) : 1;
  }
  RankSet set_of(Rank base, Word lanes) const {
    const Rank first = base << lane_bits_;
    return {first / 64, lanes << first % 64};
  }

  // The gaps of a rank, or nothing if its witness does not lie in filler.
  std::optional<Bits> unrank(Rank rank, Frame& frame) const {
    index_->unrank(rank >> lane_bits_, frame);
    const Bits gaps = index_->gaps_at(frame, rank >> lane_bits_);
    return (lanes_within(frame.free ^ gaps) >> lane_of(rank) & 1) != 0 ? std::optional(gaps)
                                                                       : std::nullopt;
  }

  template <class Add>
  void neighbours(const Shapes& movers, Frame& frame, Bits gaps, Word lanes, const Add& add) const {
    const Grid<Bits>& grid = index_->grid();
    for (unsigned kind = 0; kind < melt_.kept.size(); ++kind) {
      const Shape<Bits>& shape = movers[kind];
      grid.for_each_move(shape, frame.anchors[kind], gaps, melt_.metric, [&](Move move) {
        add(set_of(
            index_->base_after(frame, kind, move, gaps ^ shape.at(move.from) ^ shape.at(move.to)),
            lanes));
      });
    }
    for (unsigned kind = 0; kind < patches_.size(); ++kind) {
      const Shape<Bits>& shape = movers[melt_.kept.size() + kind];
      grid.for_each_move(
          shape, shape.fits_in(frame.free ^ gaps), gaps, melt_.metric, [&](Move move) {
            // A patch may move if it has no cell of the witness, or if it is the witness.
            Word after = witness_ ? lanes & lanes_clear_of_[kind * 64 + move.from] : lanes;
            if (kind == witness_) after |= (lanes >> move.from & 1) << move.to;
            add(set_of(index_->base(frame, gaps ^ shape.at(move.from) ^ shape.at(move.to)), after));
          });
    }
  }

  Melt melt_;
  std::shared_ptr<const MeltIndex<Bits>> index_;
  unsigned lane_bits_;
  std::vector<unsigned> named_kinds_ = named_kinds(melt_.kept);
  std::vector<Bits> places_;          // of each kept kind
  Shapes forward_, backward_;         // the kept kinds and then the patches
  Shapes patches_;                    // one for each melted type
  std::optional<unsigned> witness_;   // which of the patches
  std::vector<Word> lanes_clear_of_;  // by patch and anchor
};

}  // namespace

std::unique_ptr<Space> make_space(const Melt& melt) {
  if (count_bases(melt) >= kCountless >> lane_bits(melt)) return nullptr;
  return with_bits(melt.board.size(), [&]<class Bits>(Bits) -> std::unique_ptr<Space> {
    return std::make_unique<MeltSpace<Bits>>(melt);
  });
}

}  // namespace leapslide::blocks
