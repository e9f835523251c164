#include "blocks/skeleton/walker.h"

#include "blocks/key_codec.h"
#include "blocks/skeleton/set_moves.h"
#include "blocks/skeleton/skeleton_key.h"

namespace leapslide::blocks {
namespace {

template <class Bits, class Members>
class SkeletonWalker final : public SetWalker {
 public:
  SkeletonWalker(const Melt& melt, const PieceSet& set, const Heuristic<Bits>& heuristic,
                 bool folded)
      : moves_(melt, /*backward=*/false),
        keys_(melt),
        mirror_(folded ? Mirror<Bits>(melt.board, melt.kept) : Mirror<Bits>()),
        start_(set),
        position_(set),
        codec_(set, folded),
        heuristic_(heuristic),
        singles_(melt.melted.empty() ? std::nullopt : set.find(0, kFreeSingle)) {
    heuristic_.make_consistent();
    for (unsigned kind = 0; kind < melt.kept.size(); ++kind) {
      if (melt.kept[kind].goal != 0)
        places_.emplace_back(kind, static_cast<Bits>(melt.kept[kind].goal_anchors()));
    }
  }

  std::unique_ptr<SetWalker> clone() const override {
    return std::make_unique<SkeletonWalker>(*this);
  }

  unsigned key_bits() const override {
    return keys_.bits() + std::bit_width(moves_.gap_sets().windows() - 1);
  }
  unsigned member_bits() const override {
    return std::min<std::size_t>(moves_.gap_sets().size(), kWindow);
  }

  void start(Sets& out) override {
    for (unsigned kind = 0, kept = 0; kind < start_.kinds(); ++kind) {
      if (kind != singles_) skeleton_.anchors[kept++] = start_.anchors(kind);
    }
    keys_.complete(skeleton_);
    const unsigned number =
        moves_.gap_sets().number_of(static_cast<Word>(extract(start_.gaps(), skeleton_.free)));
    // Moving no piece leads to the position itself.
    const Set set{bit<Members>(number % kWindow), skeleton_.free, number / kWindow};
    add_child(set, 0, 0, set.free, /*may_flip=*/mirror_.exists(), out);
  }

  bool has_heuristic() const override { return heuristic_.has_patterns(); }

  void expand(std::span<PositionSet> parents, Distance depth, Distance limit,
              Expansion& out) override {
    run_with_fast_bits([&] { expand_all(parents, depth, limit, out); });
  }

  void write_key(const PositionSet& positions, Word* key) override {
    const Set set = load(positions);
    place(set, lowest(set.members));
    codec_.track(position_);
    codec_.write(key);
  }

 private:
  using Set = typename SetMoves<Bits, Members>::Set;
  static constexpr unsigned kWindow = kBitsIn<Members>;

  Set load(const PositionSet& set) {
    keys_.read(set.key, skeleton_);
    return {static_cast<Members>(set.members), skeleton_.free,
            static_cast<unsigned>(set.key >> 1 >> (keys_.bits() - 1))};
  }

  void place(const Set& set, unsigned member) {
    position_.place([&](unsigned kind) {
      if (kind == singles_) return set.free ^ moves_.gaps_of(set, member);
      return skeleton_.anchors[kind - (singles_ && kind > *singles_)];
    });
  }

  auto adding_to(DoubleWord skeleton, Sets& out) const {
    return [&out, skeleton, shift = keys_.bits() - 1](unsigned window, Members members) {
      if (members != 0) out.push_back({skeleton | DoubleWord{window} << 1 << shift, members});
    };
  }

  void expand_all(std::span<PositionSet> parents, Distance depth, Distance limit, Expansion& out) {
    for (PositionSet& parent : parents) {
      if (parent.members == 0) continue;
      Set set = load(parent);
      if (limit != kInfinite) parent.members = set.members = within(set, depth, limit, out);
      if (set.members == 0) continue;
      if (at_goal()) out.goals.push_back(parent);

      const auto side = mirror_.side_of(skeleton_.anchors.data());
      for (const auto& move :
           moves_.transfers({skeleton_.anchors.data(), skeleton_.kinds.data()}, set)) {
        add_child({move.members, set.free, set.window}, move.kind,
                  bit<Bits>(move.from) | bit<Bits>(move.to), moves_.free_after(set.free, move),
                  mirror_.exists() && !mirror_.keeps_side(side, move.kind), out.children);
      }
      moves_.move_singles(set,
                          adding_to(parent.key & low_bits<DoubleWord>(keys_.bits()), out.children));
    }
  }

  // The members whose f is at most `limit`.
  Members within(const Set& set, Distance depth, Distance limit, Expansion& out) {
    place(set, lowest(set.members));
    heuristic_.show_patterns(position_);
    Members kept = 0;
    for (const unsigned member : Ones(set.members)) {
      if (singles_) position_.put_singles(*singles_, set.free, moves_.gaps_of(set, member));
      const Distance h = heuristic_.by_patterns(position_);
      const bool keep = std::uint64_t{depth} + h <= limit;
      kept |= Members{keep} << member;
      out.least_dropped = std::min(out.least_dropped, keep ? kInfinite : h);
    }
    return kept;
  }

  bool at_goal() const {
    return std::ranges::all_of(places_, [&](const auto& places) {
      return (places.second & ~skeleton_.anchors[places.first]) == 0;
    });
  }

  void add_child(const Set& set, unsigned kind, Bits change, Bits free, bool may_flip, Sets& out) {
    const bool held =
        !may_flip ||
        mirror_.fold(skeleton_.anchors.data(), kind, change, image_.anchors.data(), [&] {
          keys_.complete(image_);
          moves_.carry_reflected(set, free, adding_to(keys_.write(image_, 0, 0, image_.free), out));
        });
    if (held) moves_.carry(set, free, adding_to(keys_.write(skeleton_, kind, change, free), out));
  }

  SetMoves<Bits, Members> moves_;
  SkeletonKey<Bits> keys_;
  Mirror<Bits> mirror_;
  std::vector<std::pair<unsigned, Bits>> places_;  // a kind, and the anchors that it must fill
  typename SkeletonKey<Bits>::Skeleton skeleton_{}, image_{};

  Position<Bits> start_, position_;
  KeyCodec<Bits> codec_;
  Heuristic<Bits> heuristic_;
  std::optional<unsigned> singles_;  // the puzzle's kind, if they are not in the skeleton
};

}  // namespace

template <class Bits>
std::unique_ptr<SetWalker> make_walker(const PieceSet& set, const Heuristic<Bits>& heuristic,
                                       bool folded) {
  Melt melt = Melt::exact_for(set);
  // With too many ways to place the singles, they become part of the skeleton.
  if (!melt.moves_in_sets()) melt = Melt::of(set, [](const Kind&) { return true; });
  if (!melt.moves_in_sets() || !set.is_reversible() || !SkeletonKey<Bits>(melt).fits())
    return nullptr;
  auto walker = with_members<Bits>(melt, [&]<class Members>(Members) {
    return std::unique_ptr<SetWalker>(
        std::make_unique<SkeletonWalker<Bits, Members>>(melt, set, heuristic, folded));
  });
  return walker->key_bits() <= kBitsIn<DoubleWord> ? std::move(walker) : nullptr;
}

template std::unique_ptr<SetWalker> make_walker(const PieceSet&, const Heuristic<Word>&, bool);
template std::unique_ptr<SetWalker> make_walker(const PieceSet&, const Heuristic<DoubleWord>&,
                                                bool);

}  // namespace leapslide::blocks
