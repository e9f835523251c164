#include "tiles/bounds/additive.h"

#include "base/message.h"
#include "tiles/search_state.h"

namespace leapslide::tiles {
namespace {

constexpr unsigned kMaxGroups = 6, kMostGroups = PatternSet::kManyPartitions * kMaxGroups;

// Where one group's tiles are, as its table sees them.
struct GroupState {
  Cells tiles;
  std::uint16_t order, distance;
};

struct GroupChange {
  GroupState state;
  const DoubleWord* regions;
  Cell blank;
  Rank rank;
};

// A cache of the distances that `Group::descend` found, as an audit and A* load many similar
// positions.
class DescentCache {
 public:
  template <class Descend>
  Distance recall(Word key, const Descend& descend) {
    constexpr unsigned kBits = 13;
    // Most search states load only their first position, and need no cache.
    if (++asked_ <= kMostGroups) return descend();
    slots_.resize(bit(kBits), ~Word{0});
    Word& slot = slots_[mix(key) >> (64 - kBits)];
    if (slot >> 8 != key) slot = key << 8 | descend();
    return slot & 0xff;
  }

 private:
  std::uint64_t asked_ = 0;
  std::vector<Word> slots_;  // the key shifted left by 8, and the distance in the low byte
};

class Group {
 public:
  Group(const View& view, TableSource& tables)
      : view_(view),
        ranking_(view.pattern().ranking()),
        moves_(ranking_.order_moves()),
        table_(tables.load(view.pattern().name())) {
    if (table_->values.size() != ranking_.size() / 8) {
      throw DatabaseError(say("a table contradicts itself; run `pdbgen verify --deep`"));
    }
  }

  // The group's state where no neighbour's distance is known. `number` is the group's own, and
  // keeps its entries in `descents` apart from the other groups'.
  GroupState find(const Position& position, unsigned number, DescentCache& descents) const {
    const Placement placement = view_.see(position);
    const Distance distance = descents.recall(ranking_.rank(placement) * kMostGroups + number,
                                              [&] { return descend(placement, parity(position)); });
    return {placement.tiles, static_cast<std::uint16_t>(placement.order),
            static_cast<std::uint16_t>(distance)};
  }

  // These two fill in a change but for its distance. Each fetches what the next step reads. Only
  // the moved tile's group changes: for every other, the blank stays in its region.
  void prepare(GroupState before, Move move, GroupChange& change) const {
    const Placement placement = moved(before.tiles, before.order, view_.see(move));
    change.state.tiles = placement.tiles;
    change.state.order = placement.order;
    change.blank = placement.blank;
    prefetch(change.regions = &ranking_.regions_of(placement.tiles));
  }
  void locate(GroupChange& change) const {
    change.rank = ranking_.rank(*change.regions, change.blank, change.state.order);
    prefetch(grades_ + change.rank / 8);
  }

  Distance read(Rank rank, Distance neighbour) const {
    return read_grade(grades_, rank, neighbour);
  }

 private:
  Placement moved(Cells tiles, Order order, Move move) const {
    const Shift shift(tiles, move);
    return {shift.tiles, move.from, moves_.row(shift.from, shift.to)[order]};
  }

  // The group's distance has the same parity as its Manhattan distance.
  unsigned parity(const Position& position) const {
    unsigned steps = 0;
    for (Cell cell = 0; cell < position.shape.size(); ++cell) {
      const Cell home = position.homes[cell];
      if ((view_.homes() & only(home)) != 0) steps += position.shape.steps_between(cell, home);
    }
    return steps % 2;
  }

  // A grade and the parity give the distance modulo 4, which is enough to tell a step down from a
  // step up. So the distance is the number of steps down that can be taken.
  Distance descend(Placement placement, unsigned parity) const {
    constexpr Distance kAboveAll = 256;
    const Shape& shape = view_.pattern().shape;
    const Distance top = read(ranking_.rank(placement), kAboveAll + parity + 1);
    Distance level = top;
    const auto step_down = [&](Move move) {
      const Placement next = moved(placement.tiles, placement.order, move);
      if (read(ranking_.rank(next), level) > level) return false;
      placement = next;
      return true;
    };
    while (level > 0 &&
           Skeleton{placement.tiles, shape.region(placement.blank, placement.tiles)}.any_move(
               shape, step_down))
      --level;
    return top - level;
  }

  View view_;
  const Ranking& ranking_;
  const OrderMoves& moves_;
  std::shared_ptr<const Table> table_;
  const std::uint8_t* grades_ = table_->values.data();
};

template <unsigned kSums>
class AdditiveBound {
 public:
  struct Change {
    std::array<GroupChange, kSums> groups;
    std::array<Distance, kSums> sums;
  };

  AdditiveBound(const PatternSet& set, TableSource& tables) {
    auto groups = std::make_shared<std::vector<Group>>();
    for (unsigned sum = 0; sum < kSums; ++sum) {
      for (const View& view : set.partitions[sum]) {
        for (const Cell home : each(view.homes())) groups_of_[home][sum] = groups->size();
        groups->emplace_back(view, tables);
      }
      ends_[sum] = groups->size();
    }
    groups_ = std::move(groups);
  }

  void reset(const Position& position) {
    sums_ = {};
    for (unsigned sum = 0, group = 0; sum < kSums; ++sum) {
      for (; group < ends_[sum]; ++group) {
        states_[group] = (*groups_)[group].find(position, group, descents_);
        sums_[sum] += states_[group].distance;
      }
    }
  }

  Distance value() const { return std::ranges::max(sums_); }

  void prepare(Cell home, Move move, Change& change) const {
    for (unsigned sum = 0; sum < kSums; ++sum) {
      const unsigned group = groups_of_[home][sum];
      (*groups_)[group].prepare(states_[group], move, change.groups[sum]);
    }
  }

  void locate(Cell home, Change& change) const {
    for (unsigned sum = 0; sum < kSums; ++sum)
      (*groups_)[groups_of_[home][sum]].locate(change.groups[sum]);
  }

  Distance finish(Cell home, Change& change) const {
    for (unsigned sum = 0; sum < kSums; ++sum) {
      const unsigned group = groups_of_[home][sum];
      const Distance distance =
          (*groups_)[group].read(change.groups[sum].rank, states_[group].distance);
      change.groups[sum].state.distance = distance;
      change.sums[sum] = sums_[sum] + distance - states_[group].distance;
    }
    return std::ranges::max(change.sums);
  }

  void exchange(Cell home, Change& change) {
    for (unsigned sum = 0; sum < kSums; ++sum) {
      std::swap(states_[groups_of_[home][sum]], change.groups[sum].state);
    }
    std::swap(sums_, change.sums);
  }

 private:
  std::shared_ptr<const std::vector<Group>> groups_;  // of one partition after another
  std::array<unsigned, kSums> ends_{};                // of each partition's groups
  std::array<std::array<std::uint8_t, kSums>, kMaxCells> groups_of_{};  // by home and sum
  std::array<GroupState, kSums * kMaxGroups> states_{};
  std::array<Distance, kSums> sums_{};
  DescentCache descents_;
};

}  // namespace

std::unique_ptr<SearchState> make_search_state(const Position& position, const PatternSet& set,
                                               TableSource& tables) {
  const bool many = set.partitions.size() == PatternSet::kManyPartitions;
  // The automaton should take less time to make than the tables do to load.
  const MoveAutomaton* automaton = many ? &MoveAutomaton::get<12>() : nullptr;
  if (!many && set.partitions[0][0].pattern().ranking().size() > bit(27))
    automaton = &MoveAutomaton::get<10>();
  const auto make = [&]<class Bound>(Bound bound) -> std::unique_ptr<SearchState> {
    return std::make_unique<BoardState<Bound>>(position, std::move(bound), automaton);
  };
  return many ? make(AdditiveBound<PatternSet::kManyPartitions>(set, tables))
              : make(AdditiveBound<2>(set, tables));
}

}  // namespace leapslide::tiles
