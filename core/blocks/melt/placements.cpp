#include "blocks/melt/placements.h"

#include "base/key_set.h"
#include "base/message.h"
#include "base/pacer.h"

namespace leapslide::blocks {

namespace {

constexpr Word kMostChoices = 8192;

}  // namespace

void fail_to_index(std::uint64_t room) {
  throw LimitError(
      say("numbering these positions needs more than {}; raise --memory", readable_size(room)));
}

template <class Bits>
class Placements<Bits>::Builder {
 public:
  struct Node {
    std::uint32_t index;
    Rank placements;
  };

  Builder(Placements& graph, std::span<const Kind> kinds, Budget& budget, std::uint64_t room)
      : graph_(graph), room_(room), pacer_(budget), held_(budget), nodes_(4, 2, budget) {
    for (const Kind& kind : kinds) {
      left_.push_back(kind.pieces);
      area_ += kind.area();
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
    const std::array<Word, 4> key = key_of(open);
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
        edges.push_back({total, next.index, static_cast<std::uint8_t>(kind),
                         static_cast<std::uint8_t>(anchor)});
        total = capped_sum(total, next.placements);
      }
      area_ += count(shape.cells);
      ++left_[kind];
    }

    const auto index = static_cast<std::uint32_t>(graph_.fans_.size());
    if (total != 0) {
      for (const Fan& fan : fans) {
        graph_.fans_.push_back(
            {fan.anchors, static_cast<std::uint32_t>(graph_.edges_.size() + fan.first_edge)});
      }
      graph_.edges_.insert(graph_.edges_.end(), edges.begin(), edges.end());
    }
    held_.resize(2 * graph_.bytes());  // a growing vector briefly holds two copies
    if (bytes() > room_) fail_to_index(room_);
    nodes_.extra(known)[0] = index;
    nodes_.extra(known)[1] = total;
    return {index, total};
  }

 private:
  static constexpr std::uint64_t kMaxSteps = 2'000'000;

  // The pieces left are written in unary, which takes a bit for each piece.
  std::array<Word, 4> key_of(DoubleWord open) const {
    DoubleWord left = 0;
    for (unsigned kind = 0; kind < left_.size(); ++kind) {
      left = left << 1 << (pieces_[kind] - 1) | low_bits<DoubleWord>(left_[kind]);
    }
    return {low_half(open), high_half(open), low_half(left), high_half(left)};
  }

  Placements& graph_;
  std::vector<unsigned> left_, pieces_;
  unsigned area_ = 0;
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
    goal_anchors_.push_back(kind.goal != 0 ? bit<Bits>(lowest(kind.goal)) : ~Bits{0});
  }
  // The graph has a node for nearly every choice of pieces left, at each of several cells.
  Word choices = 1;
  for (const Kind& kind : kinds) choices = capped_product(choices, kind.pieces + 1);
  if (choices > kMostChoices) return;
  Builder builder(*this, kinds, budget, room);
  const auto root = builder.lay(grid.floor());
  root_ = root.index;
  build_bytes_ = builder.bytes();
  if (!builder.gave_up()) size_ = root.placements;
}

template <class Bits>
auto Placements<Bits>::edges_of(std::uint32_t node) const -> std::span<const Edge> {
  const Fan& last = fans_[node + kinds() - 1];
  return {edges_.data() + fans_[node].first_edge,
          edges_.data() + last.first_edge + count(last.anchors)};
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
void Placements<Bits>::walk_goals(std::uint32_t node, Rank rank,
                                  const std::function<void(Rank)>& visit) const {
  if (node == kEnd) return visit(rank);
  for (const Edge& edge : edges_of(node)) {
    if ((goal_anchors_[edge.kind] >> edge.anchor & 1) != 0)
      walk_goals(edge.node, rank + edge.before, visit);
  }
}

template class Placements<Word>;
template class Placements<DoubleWord>;

}  // namespace leapslide::blocks
