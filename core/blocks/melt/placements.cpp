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
    unsigned pieces = 0;
    for (const Kind& kind : kinds) {
      stocks_.push_back({low_bits<Bits>(kind.pieces) << pieces, count(kind.type.outline)});
      pieces += kind.pieces;
      area_ += kind.area();
      has_confined_kind_ |= kind.type.mobility.barred != 0;
    }
    all_pieces_ = low_bits<Bits>(pieces);
  }

  bool gave_up() const { return steps_ > kMaxSteps; }
  std::uint64_t bytes() const { return nodes_.bytes() + held_.bytes(); }

  Node lay_all(Bits floor) {
    const Key key = key_of(floor, all_pieces_);
    return lay({floor, all_pieces_, nodes_.hash(key.data())}, area_);
  }

 private:
  static constexpr std::uint64_t kMaxSteps = 2'000'000;

  struct Stock {
    Bits pieces;    // its bits among those of all pieces
    unsigned area;  // of one
  };
  struct Choice {
    Bits open;  // the cells after the last anchor that no piece covers
    Bits left;  // a bit for each piece that is still to be laid
    Word hash;
    std::uint16_t kind = 0, anchor = 0;
    Node next{};
  };

  Node lay(const Choice& state, unsigned area) {
    if (area == 0) return {kEnd, 1};
    if (++steps_ > kMaxSteps || (has_confined_kind_ && leaves_a_kind_no_room(state)))
      return {kEnd, 0};
    const auto [known, fresh] = nodes_.insert(key_of(state.open, state.left).data(), state.hash);
    if (!fresh) return {static_cast<std::uint32_t>(nodes_.extra(known)[0]), nodes_.extra(known)[1]};

    pacer_.spend(stocks_.size());
    const std::size_t first = choices_.size();
    list_choices(state, area);
    for (std::size_t at = first, end = choices_.size(); at < end; ++at) {
      const Choice choice = choices_[at];  // the list moves as it grows
      const Node next = lay(choice, area - stocks_[choice.kind].area);
      choices_[at].next = next;
    }
    const Node node = gave_up() ? Node{kEnd, 0} : add_node(std::span(choices_).subspan(first));
    choices_.resize(first);
    nodes_.extra(known)[0] = node.index;
    nodes_.extra(known)[1] = node.placements;
    return node;
  }

  // All are listed before any is followed, so that their lookups overlap.
  void list_choices(const Choice& state, unsigned area) {
    for (std::size_t kind = 0; kind < stocks_.size(); ++kind) {
      const Bits pieces = state.left & stocks_[kind].pieces;
      if (pieces == 0) continue;
      const Bits left = state.left ^ bit<Bits>(lowest(pieces));
      const Shape<Bits>& shape = graph_.shapes_[kind];
      for (const Cell anchor : Ones(shape.fits_in(state.open))) {
        const Bits ahead = state.open & ~low_bits<Bits>(anchor) & ~shape.at(anchor);
        if (count(ahead) + stocks_[kind].area < area) break;
        const Word hash = nodes_.hash(key_of(ahead, left).data());
        nodes_.prefetch_slot(hash);
        choices_.push_back({ahead, left, hash, static_cast<std::uint16_t>(kind),
                            static_cast<std::uint16_t>(anchor)});
      }
    }
  }

  Node add_node(std::span<const Choice> choices) {
    if (std::ranges::all_of(choices, [](const Choice& one) { return one.next.placements == 0; }))
      return {kEnd, 0};
    make_room(graph_.fans_, graph_.fans_used_ + stocks_.size());
    make_room(graph_.edges_, graph_.edges_used_ + choices.size());
    Node node{graph_.fans_used_, 0};
    auto choice = choices.begin();
    for (std::size_t kind = 0; kind < stocks_.size(); ++kind) {
      Fan& fan = graph_.fans_[graph_.fans_used_++];
      fan.first_edge = graph_.edges_used_;
      for (; choice != choices.end() && choice->kind == kind; ++choice) {
        if (choice->next.placements == 0) continue;
        fan.anchors |= bit<Bits>(choice->anchor);
        graph_.edges_[graph_.edges_used_++] = {node.placements, choice->next.index, choice->kind,
                                               choice->anchor};
        node.placements = capped_sum(node.placements, choice->next.placements);
      }
    }
    if (graph_.bytes() > held_.bytes()) held_.resize(graph_.bytes() + graph_.bytes() / 4);
    if (bytes() > room_) steps_ = kMaxSteps + 1;
    return node;
  }

  // Only the part that is touched takes memory.
  template <class Item>
  static void make_room(Buffer<Item>& items, std::size_t size) {
    if (size > items.size()) items.grow(std::bit_ceil(2 * size));
  }

  bool leaves_a_kind_no_room(const Choice& state) const {
    for (unsigned kind = 0; kind < stocks_.size(); ++kind) {
      if ((state.left & stocks_[kind].pieces) != 0 &&
          (graph_.shapes_[kind].anchors & state.open) == 0) {
        return true;
      }
    }
    return false;
  }

  static Key key_of(Bits open, Bits left) {
    Key key;
    for (unsigned word = 0; word < kWords; ++word) {
      key[word] = word_at(open, word);
      key[kWords + word] = word_at(left, word);
    }
    return key;
  }

  Placements& graph_;
  std::vector<Stock> stocks_;
  std::vector<Choice> choices_;  // of each node on the way here
  Bits all_pieces_;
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
                             std::uint64_t room, IndexUse use) {
  for (const Kind& kind : kinds) {
    shapes_.push_back(grid.shape_of(kind.type));
    places_.push_back(static_cast<Bits>(kind.goal_anchors()));
    goal_anchors_.push_back(kind.is_fixed_by_goal() ? places_.back() : ~Bits{0});
  }
  if (use == IndexUse::kLookups) counts_ = PlacementCounts<Bits>::of(grid, kinds, budget, room);
  if (counts_) {
    build_bytes_ = counts_->bytes();
    if (counts_->size() != 0) size_ = counts_->size();
    return;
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
  const auto root = builder.lay_all(grid.floor());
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
