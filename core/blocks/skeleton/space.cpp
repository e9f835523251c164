#include "blocks/skeleton/space.h"

#include "base/lazy.h"
#include "base/wide_vectors.h"
#include "blocks/melt/placement_path.h"
#include "blocks/skeleton/set_moves.h"

namespace leapslide::blocks {
namespace {

// The skeletons that are their own mirror images, as a bit for each.
template <class Bits>
class SymmetricSkeletons {
 public:
  SymmetricSkeletons(const Melt& melt, const MeltIndex<Bits>& index)
      : index_(index), marks_(index.placements().size() / 64 + 1) {
    for (const Kind& kind : melt.kept) left_.push_back(kind.pieces);
    lay(0, index.grid().floor(), ~Bits{0});
  }

  bool has(Rank skeleton) const { return has_bit(marks_[skeleton / 64], skeleton % 64); }

 private:
  // Lays each piece together with its image, taking the anchors of one kind in ascending order.
  void lay(unsigned kind, Bits open, Bits later) {
    for (; kind < left_.size() && left_[kind] == 0; ++kind) later = ~Bits{0};
    if (kind == left_.size()) {
      const Rank skeleton = index_.placements().rank(anchors_.data());
      marks_[skeleton / 64] |= bit(skeleton % 64);
      return;
    }
    const Shape<Bits>& shape = index_.placements().shape(kind);
    const unsigned other = index_.mirror().image_kind(kind);
    for (const Cell anchor : Ones(shape.fits_in(open) & later)) {
      const Bits own = shape.at(anchor), image = index_.grid().mirrored(own);
      const bool alone = other == kind && image == own;
      const bool paired = (image & own) == 0 && (other != kind || left_[kind] > 1) &&
                          (other != kind || lowest(image) > anchor);
      if (!alone && !paired) continue;
      const auto toggle = [&](int change) {
        anchors_[kind] ^= bit<Bits>(anchor);
        left_[kind] += change;
        if (alone) return;
        anchors_[other] ^= bit<Bits>(lowest(image));
        left_[other] += change;
      };
      toggle(-1);
      lay(kind, open & ~own & ~image, ~low_bits<Bits>(anchor));
      toggle(+1);
    }
  }

  const MeltIndex<Bits>& index_;
  Buffer<Word> marks_;
  std::vector<int> left_;
  std::array<Bits, kBitsIn<Bits>> anchors_{};
};

template <class Bits, class Members>
class SkeletonSpace final : public Space {
 public:
  SkeletonSpace(const Melt& melt, std::unique_ptr<Space> positions)
      : melt_(melt),
        plain_(std::move(positions)),
        index_(MeltIndex<Bits>::of(melt)),
        each_(index_->gap_sets()),
        folded_(melt.form != Melt::Form::kPlain && index_->mirror().exists()) {}

  TableSpec spec() const override { return melt_.spec(); }
  std::vector<Message> description() const override { return melt_.description(); }
  Rank size() const override { return index_->bases(); }
  std::uint64_t cost() const override { return generation_cost(melt_); }
  Rank ranks_per_value() const override { return melt_.form == Melt::Form::kSkeletons ? each_ : 1; }
  std::uint64_t stored_bytes() const override {
    return stored_values() / (ranks_per_value() > 1 ? 2 : 3) / (folded_ ? 2 : 1);
  }

  Word doubled(std::uint64_t group) const override {
    if (!folded_) return 0;
    const SymmetricSkeletons<Bits>& symmetric = symmetric_.get(melt_, *index_);
    const Rank first = group * 64;
    Word members = ~Word{0};
    for (Rank skeleton = first / each_; skeleton * each_ < std::min(first + 64, size());
         ++skeleton) {
      if (!symmetric.has(skeleton)) continue;
      members &= ~low_bits(std::min<Rank>((skeleton + 1) * each_ - first, 64)) |
                 low_bits(std::max(skeleton * each_, first) - first);
    }
    return members;
  }

  void goals(RankSink& sink) const override {
    PlacementPath<Bits> path(index_->placements());
    index_->placements().for_each_goal([&](Rank skeleton) {
      if (folded_) path.seek(skeleton);
      if (folded_ && index_->mirror().side_of(path.anchors()).flipped) return;
      for (Rank done = 0; done < each_; done += kWindow) {
        add(skeleton * each_ + done, low_bits<Members>(std::min<Rank>(each_ - done, kWindow)),
            sink);
      }
    });
  }

  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    run_with_fast_bits([&] { add_predecessors(frontier, sink); });
  }

  bool is_goal(Rank rank) const override { return is_held(rank) && plain_->is_goal(rank); }
  void successors(Rank rank, std::vector<Rank>& out) const override {
    if (!is_held(rank)) return;
    const std::size_t first = out.size();
    plain_->successors(rank, out);
    for (Rank& next : std::span(out).subspan(first)) {
      if (!is_held(next)) next = image_of(next);
    }
  }
  bool write(Rank rank, unsigned image, std::string& out) const override {
    return is_held(rank) && plain_->write(image == 0 ? rank : image_of(rank), 0, out);
  }

 private:
  using Moves = SetMoves<Bits, Members>;
  static constexpr unsigned kWindow = Moves::kWindow;

  bool is_held(Rank rank) const {
    if (!folded_) return true;
    typename MeltIndex<Bits>::Frame frame;
    index_->unrank(rank, frame);
    return !index_->mirror().side_of(frame.anchors.data()).flipped;
  }
  Rank image_of(Rank rank) const {
    typename MeltIndex<Bits>::Frame frame;
    index_->unrank(rank, frame);
    return index_->image_base(frame.anchors.data(), index_->gaps_at(frame, rank));
  }

  // A window's ranks begin anywhere in a group.
  static void add(Rank first, Members members, RankSink& sink) {
    const unsigned shift = first % 64;
    Word carried = 0;
    for (unsigned word = 0; word < kWindow / 64; ++word) {
      sink.add({first / 64 + word, word_at(members, word) << shift | carried});
      carried = word_at(members, word) >> 1 >> (63 - shift);
    }
    sink.add({first / 64 + kWindow / 64, carried});
  }

  // Cuts the groups up by window, and joins the parts of one window.
  void add_predecessors(std::span<const RankSet> frontier, RankSink& sink) const {
    Moves moves = moves_.get(melt_, /*backward=*/true);
    PlacementPath<Bits> path(index_->placements());
    for (auto next = frontier.begin(); next != frontier.end();) {
      Word left = next->members;
      do {
        const Rank rank = next->rank(lowest(left));
        const Rank skeleton = rank / each_;
        const unsigned window = rank % each_ / kWindow;
        const Rank first = skeleton * each_ + Rank{window} * kWindow;
        const Rank end = std::min(first + kWindow, (skeleton + 1) * each_);
        Members members = 0;
        while (true) {
          const Rank begin = next->rank(0);
          const Word part = left & low_bits(std::min<Rank>(end - begin, 64));
          members |=
              begin < first ? Members{part >> (first - begin)} : Members{part} << (begin - first);
          left ^= part;
          if (left != 0 || ++next == frontier.end()) break;
          left = next->members;
          if (next->rank(lowest(left)) - first >= end - first) break;
        }
        path.seek(skeleton);
        expand(moves, path, {members, index_->grid().floor() ^ path.covered(), window}, sink);
      } while (left != 0);
    }
  }

  void expand(Moves& moves, PlacementPath<Bits>& path, const typename Moves::Set& set,
              RankSink& sink) const {
    const auto adding_to = [&](Rank skeleton) {
      return [&sink, first = skeleton * each_](unsigned window, Members members) {
        add(first + Rank{window} * kWindow, members, sink);
      };
    };
    const Mirror<Bits>& mirror = index_->mirror();
    const auto side = folded_ ? mirror.side_of(path.anchors()) : typename Mirror<Bits>::Side{};
    for (const auto& transfer : moves.transfers({path.anchors(), path.kinds()}, set)) {
      const unsigned kind = transfer.kind;
      const Move move{transfer.from, transfer.to};
      const typename Moves::Set moving{transfer.members, set.free, set.window};
      const Bits free = moves.free_after(set.free, transfer);
      std::array<Bits, kBitsIn<Bits>> image;
      const auto add_images = [&] {
        moves.carry_reflected(moving, free, adding_to(index_->placements().rank(image.data())));
      };
      if (!folded_ || mirror.keeps_side(side, kind) ||
          mirror.fold(path.anchors(), kind, bit<Bits>(move.from) | bit<Bits>(move.to), image.data(),
                      add_images)) {
        moves.carry(moving, free, adding_to(path.rank_after(kind, move)));
      }
    }
    moves.move_singles(set, adding_to(path.rank()));
  }

  Melt melt_;
  std::unique_ptr<Space> plain_;
  std::shared_ptr<const MeltIndex<Bits>> index_;
  Rank each_;  // positions to a skeleton
  bool folded_;
  Lazy<Moves> moves_;
  Lazy<SymmetricSkeletons<Bits>> symmetric_;
};

}  // namespace

std::unique_ptr<Space> make_skeleton_space(const Melt& melt, std::unique_ptr<Space> positions) {
  const auto make = [&]<class Bits>(Bits) {
    return with_members<Bits>(melt, [&]<class Members>(Members) -> std::unique_ptr<Space> {
      return std::make_unique<SkeletonSpace<Bits, Members>>(melt, std::move(positions));
    });
  };
  if (melt.board.fits_a_word()) return make(Word{});
  return make(DoubleWord{});
}

}  // namespace leapslide::blocks
