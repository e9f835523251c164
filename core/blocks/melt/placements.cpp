#include "blocks/melt/placements.h"

#include "base/key_set.h"
#include "base/pacer.h"

namespace leapslide::blocks {

namespace {

constexpr Word kMostChoices = 8192;

}  // namespace

template <class Bits>
class Placements<Bits>::Builder {
 public:
  static constexpr unsigned kWords = kBitsIn<Bits> / 64;
  using Key = std::array<Word, 2 * kWords>;

  struct Node {
    std::uint32_t index;
    Rank placements;
  };

  Builder(Placements& graph, std::span<const Kind> kinds, Budget& budget, std::uint64_t room)
      : graph_(graph), room_(room), pacer_(budget), held_(budget), nodes_(2 * kWords, 2, budget) {
    for (const Kind& kind : kinds) {
      left_.push_back(kind.pieces);
      area_ += kind.area();
      has_confined_kind_ |= kind.type.mobility.barred != 0;
    }
    pieces_ = left_;
  }

  bool gave_up() const { return steps_ > kMaxSteps; }
  std::uint64_t bytes() const { return nodes_.bytes() + held_.bytes(); }

  // `open` has the cells after the last anchor that no piece covers.
  Node lay(Bits open) {
    if (area_ == 0) return {kEnd, 1};
    if (++steps_ > kMaxSteps) return {kEnd, 0};
    pacer_.spend(left_.size());
    if (has_confined_kind_ && leaves_a_kind_no_room(open)) return {kEnd, 0};
    const Key key = key_of(open);
    const auto [known, fresh] = nodes_.insert(key.data(), nodes_.hash(key.data()));
    if (!fresh) return {static_cast<std::uint32_t>(nodes_.extra(known)[0]), nodes_.extra(known)[1]};

    std::vector<Fan> fans(left_.size());
    std::vector<Edge> edges;
    Rank total = 0;
    for (unsigned kind = 0; kind < left_.size(); ++kind) {
      fans[kind].first_edge = edges.size();
      if (left_[kind] == 0) continue;
      const Shape<Bits>& shape = graph_.shapes_[kind];
      --left_[kind];
      area_ -= count(shape.cells);
      for (const Cell anchor : Ones(shape.fits_in(open))) {
        const Bits ahead = open & ~low_bits<Bits>(anchor) & ~shape.at(anchor);
        if (count(ahead) < area_) break;
        const Node next = lay(ahead);
        if (next.placements == 0) continue;
        fans[kind].anchors |= bit<Bits>(anchor);
        edges.push_back({total, next.index, static_cast<std::uint16_t>(kind),
                         static_cast<std::uint16_t>(anchor)});
        total = capped_sum(total, next.placements);
      }
      area_ += count(shape.cells);
      ++left_[kind];
    }

    if (gave_up()) return {kEnd, 0};
    const auto index = static_cast<std::uint32_t>(graph_.fans_.size());
    if (total != 0) {
      for (const Fan& fan : fans) {
        graph_.fans_.push_back(
            {fan.anchors, static_cast<std::uint32_t>(graph_.edges_.size() + fan.first_edge)});
      }
      graph_.edges_.insert(graph_.edges_.end(), edges.begin(), edges.end());
    }
    held_.resize(2 * graph_.bytes());  // a growing vector briefly holds two copies
    if (bytes() > room_) steps_ = kMaxSteps + 1;
    nodes_.extra(known)[0] = index;
    nodes_.extra(known)[1] = total;
    return {index, total};
  }

 private:
  static constexpr std::uint64_t kMaxSteps = 2'000'000;

  bool leaves_a_kind_no_room(Bits open) const {
    for (unsigned kind = 0; kind < left_.size(); ++kind) {
      if (left_[kind] != 0 && (graph_.shapes_[kind].anchors & open) == 0) return true;
    }
    return false;
  }

  // The pieces left are written in unary, which takes a bit for each piece.
  Key key_of(Bits open) const {
    Bits left = 0;
    for (unsigned kind = 0; kind < left_.size(); ++kind) {
      left = left << 1 << (pieces_[kind] - 1) | low_bits<Bits>(left_[kind]);
    }
    Key key;
    for (unsigned word = 0; word < kWords; ++word) {
      key[word] = word_at(open, word);
      key[kWords + word] = word_at(left, word);
    }
    return key;
  }

  Placements& graph_;
  std::vector<unsigned> left_, pieces_;
  unsigned area_ = 0;
  bool has_confined_kind_ = false;
  std::uint64_t steps_ = 0;
  std::uint64_t room_;
  Pacer pacer_;
  Reservation held_;
  KeySet nodes_;
};

template <class Bits>
Placements<Bits>::Placements(const Grid<Bits>& grid, std::span<const Kind> kinds, Budget& budget,
                             std::uint64_t room) {
  for (const Kind& kind : kinds) {
    shapes_.push_back(grid.shape_of(kind.type));
    places_.push_back(static_cast<Bits>(kind.goal_anchors()));
    goal_anchors_.push_back(kind.is_fixed_by_goal() ? places_.back() : ~Bits{0});
  }
  // The graph has a node for nearly every choice of pieces left, at each of several cells. Pieces
  // that keep to a row or a column come in nearly one order, and so add few.
  Word choices = 1;
  for (const Kind& kind : kinds) {
    const Ways ways = kind.type.mobility.ways;
    if ((ways | reversed(ways)) == Ways::kAll) choices = capped_product(choices, kind.pieces + 1);
  }
  if (choices > kMostChoices) return;
  Builder builder(*this, kinds, budget, room);
  const auto root = builder.lay(grid.floor());
  root_ = root.index;
  build_bytes_ = builder.bytes();
  if (!builder.gave_up() && root.placements != 0) size_ = root.placements;
}

template <class Bits>
void Placements<Bits>::unrank(Rank rank, Bits* anchors) const {
  std::fill_n(anchors, kinds(), 0);
  for (std::uint32_t node = root_; node != kEnd;) {
    const std::span<const Edge> edges = edges_of(node);
    const Edge& edge = *std::prev(std::partition_point(
        edges.begin(), edges.end(), [&](const Edge& one) { return one.before <= rank; }));
    anchors[edge.kind] |= bit<Bits>(edge.anchor);
    rank -= edge.before;
    node = edge.node;
  }
}

template <class Bits>
void Placements<Bits>::for_each_goal(const std::function<void(Rank)>& visit) const {
  Bits all = 0;
  for (const Bits& places : places_) all |= places;
  walk_goals(root_, 0, all, visit);
}

// Anchors ascend along a path, so none may pass the first place that is still unfilled.
template <class Bits>
void Placements<Bits>::walk_goals(std::uint32_t node, Rank rank, Bits unfilled,
                                  const std::function<void(Rank)>& visit) const {
  if (node == kEnd) {
    if (unfilled == 0) visit(rank);
    return;
  }
  const Cell due = unfilled != 0 ? lowest(unfilled) : kMaxCells;
  for (const Edge& edge : edges_of(node)) {
    const Bits& allowed = edge.anchor == due ? places_[edge.kind] : goal_anchors_[edge.kind];
    if (edge.anchor > due || !has_bit(allowed, edge.anchor)) continue;
    walk_goals(edge.node, rank + edge.before, unfilled & ~bit<Bits>(edge.anchor), visit);
  }
}

template class Placements<Word>;
template class Placements<DoubleWord>;
template class Placements<WideWord>;

}  // namespace leapslide::blocks
