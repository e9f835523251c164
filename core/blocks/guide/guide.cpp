#include "blocks/guide/guide.h"

#include "blocks/guide/outlook.h"
#include "blocks/key_codec.h"

namespace leapslide::blocks {
namespace {

constexpr auto kBlockWeights = std::to_array<std::int16_t>({
#include "blocks/guide/weights.inc"
});

// Positions look alike if they agree on the hero; on it and the gaps; on it and the pieces near it;
// or on all pieces of three cells or more.
constexpr auto kCrowding = std::to_array<Score>({22, 54, 29, 33});
constexpr std::size_t kMostOutlooks = 1024;

// What the features need to know of one kind.
struct Build {
  template <class Bits>
  Build(const Grid<Bits>& grid, const Shape<Bits>& shape) : walls(grid.size()) {
    for (const Cell offset : Ones(shape.cells)) offsets.push_back(offset);
    const unsigned area = offsets.size();
    const bool flat = count(shape.leading[kLeft]) == 1;
    if (area == 2) {
      bulk = flat ? std::array{kAlong, kAcross} : std::array{kAcross, kAlong};
    } else if (area == 3) {
      bulk.fill(flat || count(shape.leading[kUp]) == 1 ? kBarOfThree : kCorner);
    } else {
      bulk.fill(area == 1 ? kSingle : kLarge);
    }
    for (const Cell anchor : Ones(shape.anchors)) {
      const auto blocked = std::ranges::count_if(kDirections, [&](Direction way) {
        return count(grid.shifted(shape.at(anchor), way) & grid.floor()) < area;
      });
      walls[anchor] = std::min<unsigned>(blocked, feature::kWallCounts - 1);
    }
  }

  unsigned wall_feature(bool upright, Cell anchor) const {
    return feature::kFirstWalls + bulk[upright ? 1 : 0] * feature::kWallCounts + walls[anchor];
  }

  std::vector<std::uint16_t> offsets;
  std::array<Bulk, 2> bulk{};       // by whether the hero's way is upright
  std::vector<std::uint8_t> walls;  // by anchor: the sides on which it touches one
  bool has_place = false;
};

// A node is a Summary and then a key.
template <class Bits>
class BlockGuide final : public Guide {
 public:
  BlockGuide(const PieceSet& set, Weights weights)
      : weights_(weights),
        start_(set),
        position_(start_),
        codec_(set, /*folded=*/false),
        key_(codec_.words()) {
    for (unsigned kind = 0; kind < set.kinds.size(); ++kind) {
      builds_.emplace_back(start_.grid(), start_.shape(kind)).has_place = set.kinds[kind].goal != 0;
      if (set.kinds[kind].type.outline == 1 && set.kinds[kind].goal == 0) singles_ = kind;
      for (const Cell anchor : Ones(set.kinds[kind].goal_anchors()))
        places_.emplace_back(start_, kind, anchor);
    }
    std::ranges::stable_sort(places_, std::greater(), [&](const Place& place) {
      return builds_[place.kind].offsets.size();
    });
    outlook_at_.resize(places_.size() * start_.grid().size());
  }

  std::unique_ptr<Guide> clone() const override { return std::make_unique<BlockGuide>(*this); }
  std::uint64_t bytes() const override {
    const std::uint64_t cells = start_.grid().size();
    return cells * (builds_.size() + 6 * places_.size()) + max_moves() * sizeof(Move) +
           std::min(outlook_at_.size(), kMostOutlooks) *
               (sizeof(Outlook<Bits>) + 2 * (kBulks + 1) * cells);
  }
  std::size_t node_bytes() const override { return sizeof(Summary) + key_.size() * sizeof(Word); }
  std::size_t max_moves() const override { return start_.max_moves(); }
  std::span<const Score> crowding() const override { return kCrowding; }

  Word start(Byte* node) override {
    position_ = start_;
    codec_.track(position_);
    last_ = survey();
    resting_ = 0;
    return write(node);
  }

  [[gnu::flatten]] Word play(const Byte* parent, Move move, Byte* node) override {
    read(parent);
    const unsigned kind = codec_.kind_at(move.from);
    last_ = after(kind, move);
    position_.apply(kind, move);
    codec_.apply(kind, move);
    // In the piece metric, any place that it can reach now was one move from the parent too.
    resting_ = position_.metric() == Metric::kPiece ? bit<Bits>(move.to) : 0;
    return write(node);
  }

  std::size_t expand(Score /*own*/, Distance /*moves_left*/, Child* out,
                     LookAlike* alike) override {
    moves_.resize(max_moves());
    const std::size_t size = position_.moves(moves_.data(), resting_);
    run_with_fast_bits([&] { judge(std::span(moves_).first(size), out, alike); });
    return size;
  }

  std::vector<unsigned> features(const Byte* node) override {
    read(node);
    const Outlook<Bits>& outlook = outlook_of(last_);
    std::vector<unsigned> all(pairs_in(position_.gaps()), feature::kGapPair);
    all.insert(all.end(), pairs_in(singles()), feature::kSinglePair);
    for (const Place& place : places_)
      all.insert(all.end(), place.for_piece[nearest_to(place)], feature::kStep);
    const auto cover = [&](Bulk bulk, Bits cells) {
      for (const Cell cell : Ones(cells))
        std::ranges::copy(outlook.features(bulk, cell), std::back_inserter(all));
    };
    cover(kGap, position_.gaps());
    for_each_piece([&](unsigned kind, Cell anchor) {
      if (anchor == last_.hero) return;
      cover(builds_[kind].bulk[outlook.is_upright() ? 1 : 0], position_.shape(kind).at(anchor));
      all.push_back(builds_[kind].wall_feature(outlook.is_upright(), anchor));
    });
    return all;
  }

 private:
  struct Summary {
    Word hash;
    LookAlike near, large;
    Score score;                // but for the pairs
    std::uint16_t place, hero;  // the first place that is not filled, and the anchor nearest to it
  };

  static Word mark(unsigned kind, Cell anchor) { return mix(Word{kind} << 16 | anchor); }

  void read(const Byte* node) {
    std::memcpy(&last_, node, sizeof last_);
    std::memcpy(key_.data(), node + sizeof last_, key_.size() * sizeof(Word));
    codec_.read(key_.data(), position_);
  }
  Word write(Byte* node) {
    codec_.write(key_.data());
    std::memcpy(node, &last_, sizeof last_);
    std::memcpy(node + sizeof last_, key_.data(), key_.size() * sizeof(Word));
    return last_.hash;
  }

  template <class Visit>
  void for_each_piece(const Visit& visit) const {
    for (unsigned kind = 0; kind < position_.kinds(); ++kind) {
      for (const Cell anchor : Ones(position_.anchors(kind))) visit(kind, anchor);
    }
  }
  Bits singles() const { return singles_ < position_.kinds() ? position_.anchors(singles_) : 0; }
  Score pairs_in(Bits cells) const {
    const Grid<Bits>& grid = position_.grid();
    return count(cells & grid.shifted(cells, kDown)) + count(cells & grid.shifted(cells, kRight));
  }
  Cell nearest_to(const Place& place) const {
    Cell nearest = lowest(position_.anchors(place.kind));
    for (const Cell anchor : Ones(position_.anchors(place.kind))) {
      if (place.for_piece[anchor] < place.for_piece[nearest]) nearest = anchor;
    }
    return nearest;
  }

  const Outlook<Bits>& outlook_of(const Summary& summary) {
    std::uint16_t& number = outlook_at_[summary.place * start_.grid().size() + summary.hero];
    if (number == 0) [[unlikely]]
      number = add_outlook(summary);
    return outlooks_[number - 1];
  }
  [[gnu::noinline]] std::uint16_t add_outlook(const Summary& summary) {
    if (outlooks_.size() == kMostOutlooks) {
      outlooks_.clear();
      std::ranges::fill(outlook_at_, 0);
    }
    outlooks_.emplace_back(start_, places_[summary.place], summary.hero, weights_);
    return outlooks_.size();
  }

  // Adds a piece that is not the hero to the summary or, with a `sign` of -1, takes it out.
  void count_piece(const Outlook<Bits>& outlook, unsigned kind, Cell anchor, Score sign,
                   Summary& summary) const {
    const Build& build = builds_[kind];
    const std::int16_t* costs = outlook.costs(build.bulk[outlook.is_upright() ? 1 : 0]) + anchor;
    Score score = weights_[build.wall_feature(outlook.is_upright(), anchor)];
    unsigned near_cells = 0;
    for (const unsigned offset : build.offsets) {
      score += costs[offset];
      near_cells += outlook.near()[anchor + offset];
    }
    summary.score += sign * score;
    const Word own = mark(kind, anchor);
    summary.hash ^= own;
    summary.near ^= near_cells != 0 && build.offsets.size() > 1 ? own >> 32 : 0;
    summary.large ^= build.offsets.size() > 2 ? own >> 16 : 0;
  }

  [[gnu::noinline]] Summary survey() {
    Summary summary{.place = static_cast<std::uint16_t>(places_.size())};
    for (std::size_t index = places_.size(); index-- > 0;) {
      const Cell nearest = nearest_to(places_[index]);
      if (nearest == places_[index].anchor) continue;
      summary.score += weights_[feature::kStep] * places_[index].for_piece[nearest];
      summary.place = index;
      summary.hero = nearest;
    }
    if (summary.place == places_.size()) return summary;
    const Outlook<Bits>& outlook = outlook_of(summary);
    summary.hash = mark(places_[summary.place].kind, summary.hero);
    summary.near = summary.hash;
    summary.large = summary.hash >> 16;
    summary.score += outlook.empty_score();
    for_each_piece([&](unsigned kind, Cell anchor) {
      if (anchor != summary.hero) count_piece(outlook, kind, anchor, 1, summary);
    });
    return summary;
  }

  Summary after(unsigned kind, Move move) {
    Summary summary = last_;
    if (builds_[kind].has_place) {
      position_.apply(kind, move);
      summary = survey();
      position_.apply(kind, {move.to, move.from});
    } else {
      const Outlook<Bits>& outlook = outlook_of(summary);
      count_piece(outlook, kind, move.from, -1, summary);
      count_piece(outlook, kind, move.to, 1, summary);
    }
    return summary;
  }

  void judge(std::span<const Move> moves, Child* out, LookAlike* alike) {
    const Score single_pairs = pairs_in(singles());
    for (const Move move : moves) {
      const unsigned kind = codec_.kind_at(move.from);
      const Summary child = after(kind, move);
      const Bits change = position_.changed_by(kind, move), gaps = position_.gaps() ^ change;
      const Score score = child.score + weights_[feature::kGapPair] * pairs_in(gaps) +
                          weights_[feature::kSinglePair] *
                              (kind == singles_ ? pairs_in(singles() ^ change) : single_pairs);
      *out++ = {child.hash, move, child.place == places_.size() ? kArrived : score};
      Word with_gaps = mark(child.place, child.hero);
      *alike++ = with_gaps >> 32;
      for (unsigned word = 0; word < kBitsIn<Bits> / 64; ++word)
        with_gaps = mix(with_gaps ^ word_at(gaps, word));
      *alike++ = with_gaps >> 32;
      *alike++ = child.near;
      *alike++ = child.large;
    }
  }

  Weights weights_;
  Position<Bits> start_, position_;
  KeyCodec<Bits> codec_;
  std::vector<Word> key_;
  std::vector<Move> moves_;
  std::vector<Build> builds_;
  std::vector<Place> places_;  // the largest piece's first
  unsigned singles_ = ~0U;     // their kind
  std::vector<Outlook<Bits>> outlooks_;
  std::vector<std::uint16_t> outlook_at_;  // by place and anchor: its number, from 1
  Summary last_{};                         // of the node written last
  Bits resting_ = 0;
};

}  // namespace

Weights guide_weights() { return kBlockWeights; }

std::unique_ptr<Guide> make_guide(const PieceSet& set, Weights weights) {
  return with_bits(set.board.size(), [&]<class Bits>(Bits) -> std::unique_ptr<Guide> {
    return std::make_unique<BlockGuide<Bits>>(set, weights);
  });
}

}  // namespace leapslide::blocks
