#include "tiles/bounds/additive.h"

#include "base/message.h"
#include "tiles/cursor.h"

namespace leapslide::tiles {
namespace {

constexpr unsigned kSums = 2, kMaxGroups = 6;

// Where one group's tiles are, as its table sees them.
struct Standing {
  Cells tiles;
  std::uint16_t order, distance;
};

class Group {
 public:
  Group(const View& view, TableSource& tables)
      : view_(view),
        ranking_(view.pattern().ranking()),
        moves_(ranking_.order_moves()),
        table_(tables.load_lazily(view.pattern().name())) {
    if (table_->size != ranking_.size()) {
      throw DatabaseError(say("a table contradicts itself; run `pdbgen verify --deep`"));
    }
  }

  Standing in(const Position& position) const {
    Standing standing{};
    standing.distance = read(locate(view_.see(position), standing));
    return standing;
  }

  // Sets all of `after` but its distance, which the entry returned holds. The blank stays in its
  // region for every other group, so theirs do not change.
  const std::uint8_t* locate(Standing before, Move move, Standing& after) const {
    const Move seen = view_.see(move);
    const Shift shift(before.tiles, seen);
    return locate({shift.tiles, seen.from, moves_.row(shift.from, shift.to)[before.order]}, after);
  }

  Distance read(const std::uint8_t* entry) const {
    const unsigned value = peek(*entry);
    if (value == 0) [[unlikely]]
      return unpack(entry);
    return value - 1;
  }

 private:
  const std::uint8_t* locate(Placement placement, Standing& standing) const {
    standing.tiles = placement.tiles;
    standing.order = placement.order;
    return values_ + ranking_.rank(placement);
  }

  // What is still 0 cannot be solved at all, so any bound will do for it.
  [[gnu::noinline]] Distance unpack(const std::uint8_t* entry) const {
    if (table_->unpack_around) table_->unpack_around(entry - values_);
    return std::max<unsigned>(peek(*entry), 1) - 1;
  }

  View view_;
  const Ranking& ranking_;
  const OrderMoves& moves_;
  std::shared_ptr<const Table> table_;
  const std::uint8_t* values_ = table_->values.data();
};

class AdditiveBound {
 public:
  struct Change {
    std::array<Standing, kSums> standings;
    std::array<Distance, kSums> sums;
    std::array<const std::uint8_t*, kSums> entries;
  };

  AdditiveBound(const PatternSet& set, TableSource& tables) {
    auto groups = std::make_shared<std::vector<Group>>();
    for (unsigned sum = 0; sum < kSums; ++sum) {
      for (const View& view : set.partitions[sum]) {
        for (const Cell home : each(view.homes())) groups_of_[home][sum] = groups->size();
        groups->emplace_back(view, tables);
      }
    }
    first_groups_ = set.partitions[0].size();
    groups_ = std::move(groups);
  }

  void reset(const Position& position) {
    sums_ = {};
    for (unsigned group = 0; group < groups_->size(); ++group) {
      standings_[group] = (*groups_)[group].in(position);
      sums_[group >= first_groups_ ? 1 : 0] += standings_[group].distance;
    }
  }

  Distance value() const { return std::max(sums_[0], sums_[1]); }

  void prepare(Cell home, Move move, Change& change) const {
    for (unsigned sum = 0; sum < kSums; ++sum) {
      const unsigned group = groups_of_[home][sum];
      change.entries[sum] =
          (*groups_)[group].locate(standings_[group], move, change.standings[sum]);
      prefetch(change.entries[sum]);
    }
  }

  Distance finish(Cell home, Change& change) const {
    for (unsigned sum = 0; sum < kSums; ++sum) {
      const unsigned group = groups_of_[home][sum];
      const Distance distance = (*groups_)[group].read(change.entries[sum]);
      change.standings[sum].distance = distance;
      change.sums[sum] = sums_[sum] + distance - standings_[group].distance;
    }
    return std::max(change.sums[0], change.sums[1]);
  }

  void exchange(Cell home, Change& change) {
    for (unsigned sum = 0; sum < kSums; ++sum) {
      std::swap(standings_[groups_of_[home][sum]], change.standings[sum]);
    }
    std::swap(sums_, change.sums);
  }

 private:
  std::shared_ptr<const std::vector<Group>> groups_;  // the first partition's, then the second's
  unsigned first_groups_;
  std::array<std::array<std::uint8_t, kSums>, kMaxCells> groups_of_{};  // each tile
  std::array<Standing, kSums * kMaxGroups> standings_{};
  std::array<Distance, kSums> sums_{};
};

}  // namespace

std::unique_ptr<Cursor> make_cursor(const Position& position, const PatternSet& set,
                                    TableSource& tables) {
  return std::make_unique<BoardCursor<AdditiveBound>>(position, AdditiveBound(set, tables));
}

}  // namespace leapslide::tiles
