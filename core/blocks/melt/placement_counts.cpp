#include "blocks/melt/placement_counts.h"

#include <numeric>

#include "base/key_set.h"
#include "base/subsets.h"

namespace leapslide::blocks {

template <class Bits>
class PlacementCounts<Bits>::Builder {
 public:
  Builder(PlacementCounts& table, const Grid<Bits>& grid, std::span<const Kind> kinds,
          Budget& budget)
      : table_(table), kinds_(kinds), known_(kKeyWords, 0, budget) {
    table.floor_ = grid.floor();
    table.kinds_ = kinds.size();
    table.free_cells_ = count(grid.floor());
    for (const Kind& kind : kinds) {
      shapes_.push_back(grid.shape_of(kind.type));
      table.shapes_.push_back(shapes_.back().cells);
      table.free_cells_ -= kind.area();
    }
  }

  // Stocks are numbered by their area, so that those which suit one front are side by side.
  bool list_stocks() {
    constexpr Word kMostStocks = 2048;
    std::vector<Index> strides, areas{0};  // by a code that has a digit for each kind
    for (const Kind& kind : kinds_) {
      const Index stride = strides.emplace_back(areas.size());
      if (Word{stride} * (kind.pieces + 1) > kMostStocks) return false;
      for (Index code = 0; code < stride * kind.pieces; ++code)
        areas.push_back(areas[code] + count(kind.type.outline));
    }
    std::vector<Index> codes(areas.size()), stocks(areas.size());
    std::iota(codes.begin(), codes.end(), 0);
    std::ranges::stable_sort(codes, {}, [&](Index code) { return areas[code]; });
    first_of_area_.resize(count(table_.floor_) + 2);
    for (Index stock = 0; const Index code : codes) {
      stocks[code] = stock++;
      ++first_of_area_[areas[code] + 1];
      for (unsigned kind = 0; kind < kinds_.size(); ++kind) {
        const bool has_one = code / strides[kind] % (kinds_[kind].pieces + 1) != 0;
        table_.fewer_.push_back(has_one ? stocks[code - strides[kind]] : kNone);
      }
    }
    std::partial_sum(first_of_area_.begin(), first_of_area_.end(), first_of_area_.begin());
    table_.full_stock_ = codes.size() - 1;
    return true;
  }

  bool list_fronts(std::uint64_t most_bytes) {
    size_ = table_.full_stock_ + 1;  // the zeros
    for (number(table_.floor_); table_.fronts_.size() < opens_.size() * ways();) {
      const Bits open = opens_[table_.fronts_.size() / ways()], first = open & ~(open - 1);
      table_.fronts_.push_back(open != 0 ? number(open ^ first) : kNone);
      for (const Shape<Bits>& shape : shapes_) {
        const bool fits = (shape.fits_in(open) & first) != 0;
        table_.fronts_.push_back(fits ? number(open ^ shape.at(lowest(first))) : kNone);
      }
      if (sizeof(Index) * (size_ + 2 * table_.fronts_.size()) > most_bytes) return false;
    }
    for (std::size_t at = 0; const Index next : table_.fronts_) {
      const Index front = at % ways() == 0 ? at / ways() : next;
      table_.rows_.push_back(front != kNone ? own_rows_[front] : 0);
      ++at;
    }
    return true;
  }

  // False if a count is too great for the table.
  bool fill() {
    std::vector<Index> order(opens_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Index front) { return count(opens_[front]); });
    table_.counts_.resize(size_);
    table_.counts_[table_.row(order.front(), 0)] = 1;  // of no piece on no cell
    return std::ranges::all_of(std::span(order).subspan(1),
                               [&](Index front) { return fill(front); });
  }

 private:
  static constexpr unsigned kKeyWords = kBitsIn<Bits> / 64;

  unsigned ways() const { return kinds_.size() + 1; }
  Index first_stock(unsigned cells) const {
    return first_of_area_[cells - std::min(cells, table_.free_cells_)];
  }

  Index number(Bits open) {
    std::array<Word, kKeyWords + 1> key{};  // the compiler cannot tell that no more are read
    for (unsigned word = 0; word < kKeyWords; ++word) key[word] = word_at(open, word);
    const auto [front, fresh] = known_.insert(key.data(), known_.hash(key.data()));
    if (!fresh) return front;
    opens_.push_back(open);
    own_rows_.push_back(size_ - first_stock(count(open)));
    size_ = own_rows_.back() + first_of_area_[count(open) + 1];
    return front;
  }

  bool fill(Index front) {
    const unsigned cells = count(opens_[front]);
    const Index first = first_stock(cells), end = first_of_area_[cells + 1];
    Index* const own = &table_.counts_[table_.row(front, 0)];
    const Index* const skipping = &table_.counts_[table_.row(table_.next(front, 0), 0)];
    std::copy(skipping + first, skipping + std::max(first, first_of_area_[cells]), own + first);
    bool too_great = false;
    for (unsigned kind = 0; kind < kinds_.size(); ++kind) {
      if (table_.next(front, 1 + kind) == kNone) continue;
      const Index* const laying = &table_.counts_[table_.row(front, 1 + kind)];
      for (Index stock = first; stock < end; ++stock) {
        const Index rest = table_.without(stock, kind);
        too_great |=
            __builtin_add_overflow(own[stock], rest != kNone ? laying[rest] : 0, own + stock);
      }
    }
    return !too_great;
  }

  PlacementCounts& table_;
  std::span<const Kind> kinds_;
  std::vector<Shape<Bits>> shapes_;
  std::vector<Index> first_of_area_;  // the stocks that have less
  KeySet known_;
  std::vector<Bits> opens_;      // by front
  std::vector<Index> own_rows_;  // likewise
  Index size_ = 0;               // of the table so far
};

template <class Bits>
std::optional<PlacementCounts<Bits>> PlacementCounts<Bits>::of(const Grid<Bits>& grid,
                                                               std::span<const Kind> kinds,
                                                               Budget& budget, std::uint64_t room) {
  constexpr std::uint64_t kMostBytes = 16 << 20;
  PlacementCounts table;
  Builder builder(table, grid, kinds, budget);
  if (!builder.list_stocks() || !builder.list_fronts(std::min(room, kMostBytes)) || !builder.fill())
    return std::nullopt;
  return table;
}

// Before a placement come those that agree with it up to some piece, and there have a piece of an
// earlier kind, anchored anywhere, or one of the same kind with an earlier anchor.
template <class Bits>
Rank PlacementCounts<Bits>::rank(const Bits* anchors) const {
  std::array<std::uint16_t, kBitsIn<Bits>> kind_at;
  Bits all = 0;
  for (unsigned kind = 0; kind < kinds_; ++kind) {
    all |= anchors[kind];
    for (const Cell anchor : Ones(anchors[kind])) kind_at[anchor] = kind;
  }
  Rank rank = 0;
  Bits open = floor_;
  Index front = 0, stock = full_stock_;
  unsigned slack = free_cells_;
  std::array<Index, kBitsIn<Bits>> chain;  // the fronts that follow as cell after cell is left free
  for (const Cell anchor : Ones(all)) {
    const unsigned kind = kind_at[anchor], skipped = count(open & low_bits<Bits>(anchor));
    chain[0] = front;
    for (unsigned cell = 0; cell < slack; ++cell) chain[cell + 1] = next(chain[cell], 0);
    for (unsigned other = 0; other <= kind; ++other) {
      const Index rest = without(stock, other);
      const unsigned cells = other == kind ? skipped : slack + 1;
      for (unsigned cell = 0; cell < cells && rest != kNone; ++cell)
        rank += counts_[row(chain[cell], 1 + other) + rest];
    }
    front = next(chain[skipped], 1 + kind);
    stock = without(stock, kind);
    slack -= skipped;
    open = (open & ~low_bits<Bits>(anchor)) ^ shapes_[kind] << anchor;
  }
  return rank;
}

template class PlacementCounts<Word>;
template class PlacementCounts<DoubleWord>;
template class PlacementCounts<WideWord>;

}  // namespace leapslide::blocks
