// Makes each move for a whole set of one skeleton's positions at once. A skeleton is the placement
// of all the pieces but the free singles.
#pragma once

#include <utility>

#include "blocks/melt/melt_index.h"
#include "blocks/skeleton/gap_sets.h"

namespace leapslide::blocks {

// Calls `use` with a zero of the type for a melt's sets. Large boards make do with one type.
template <class Bits, class Use>
decltype(auto) with_members(const Melt& melt, const Use& use) {
  if constexpr (sizeof(Bits) == sizeof(Word)) {
    if (count_gap_sets(melt) <= kBitsIn<Word>) return use(Word{});
  }
  return use(DoubleWord{});
}

// For one thread. Copies share their tables.
template <class Bits, class Members>
class SetMoves {
 public:
  using Gaps = GapSets<Members>;
  static constexpr unsigned kWindow = Gaps::kWindow;

  struct Skeleton {
    const Bits* anchors;        // of each kind
    const std::uint8_t* kinds;  // by anchor
  };
  struct Set {
    Members members;
    Bits free;  // the skeleton's free cells
    unsigned window;
  };
  // A large piece's move, and the members in which it can be made.
  struct Transfer {
    Members members;
    std::uint8_t kind, from, to;
  };

  // `melt.moves_in_sets()` must hold. With `backward`, its moves are the melt's taken back.
  SetMoves(const Melt& melt, bool backward)
      : grid_(melt.board.grid<Bits>()),
        metric_(melt.metric),
        gaps_(std::make_shared<const Gaps>(count_free_cells(melt), melt.gaps)),
        gathered_(gaps_->windows()),
        touched_(gaps_->windows() + 1) {
    std::size_t most_moves = 0;
    for (const Kind& kind : melt.kept) {
      shapes_.push_back(grid_.shape_of(backward ? reversed(kind.type) : kind.type));
      Fronts& fronts = fronts_.emplace_back();
      for (const unsigned way : kDirections) {
        fronts.departures[way] = shapes_.back().departures[way];
        fronts.first[way] = shapes_.back().first_gap[way];
        fronts.last[way] = shapes_.back().last_gap[way];
      }
      most_moves += kind.area() + kind.pieces * gaps_->cells();
    }
    transfers_.resize(most_moves + 4);
    if constexpr (sizeof(Bits) > sizeof(Word)) needs_ = grid_.all_fronts(shapes_);
    for (Cell cell = 0; cell < grid_.size(); ++cell)
      image_cells_[cell] = lowest(grid_.mirrored(bit<Bits>(cell)));
  }

  const Grid<Bits>& grid() const { return grid_; }
  const Gaps& gap_sets() const { return *gaps_; }
  unsigned kinds() const { return shapes_.size(); }
  const Shape<Bits>& shape(unsigned kind) const { return shapes_[kind]; }
  Bits free_after(Bits free, const Transfer& move) const {
    return free ^ shapes_[move.kind].at(move.from) ^ shapes_[move.kind].at(move.to);
  }

  // The moves of the large pieces. They are valid until the next call.
  std::span<const Transfer> transfers(Skeleton skeleton, const Set& set) {
    const typename Gaps::Masks& masks = gaps_->masks(set.window);
    look_at(set);
    Transfer* end = transfers_.data();
    for (const Cell from : Ones(may_move(skeleton))) {
      const std::uint8_t kind = skeleton.kinds[from];
      const Shape<Bits>& shape = shapes_[kind];
      roam(
          bit<Bits>(from), shape.fits_in(room_ | shape.at(from)), shape.ways, set.members,
          [&](Cell to) { return Gaps::with_gaps_on(among(shape.at(to), set.free), masks); },
          [&](Cell to, Members members) {
            *end = {members, kind, static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
            end += members != 0;
          });
    }
    return {transfers_.data(), end};
  }

  // These three call `add(window, members)`, with no window twice. This one gives what a set
  // becomes when a large piece's move, which is legal in every member, leaves the cells
  // `next_free`.
  template <class Add>
  void carry(const Set& set, Bits next_free, const Add& add) {
    if (gaps_->size() == 1) return add(0, 1);
    const Bits changed = set.free ^ next_free;
    const Word before = among(changed, set.free), after = among(changed, next_free);
    if (gaps_->has_one_window()) {
      // The other free cells keep their contents, so the members keep their order: squeeze out
      // those with no room for the piece, and spread the rest over those that have gaps behind it.
      const typename Gaps::Masks& masks = gaps_->masks(0);
      return add(0, deposit(extract(set.members, Gaps::with_gaps_on(before, masks)),
                            Gaps::with_gaps_on(after, masks)));
    }
    for (const unsigned member : Ones(set.members))
      gather(deposit(extract(gaps_->subset(set.window, member), ~before), ~after) | after);
    hand_on(add);
  }

  // The mirror images of what `carry` gives.
  template <class Add>
  void carry_reflected(const Set& set, Bits next_free, const Add& add) {
    const Bits free = image(next_free);
    for (const unsigned member : Ones(set.members))
      gather(among(image(gaps_of(set, member) ^ set.free ^ next_free), free));
    hand_on(add);
  }

  // What the moves of singles make of the set whose transfers were the last to be listed.
  template <class Add>
  void move_singles(const Set& set, const Add& add) {
    const typename Gaps::Masks& masks = gaps_->masks(set.window);
    const auto index_of = [&](Cell cell) { return count(set.free & (bit<Bits>(cell) - 1)); };
    const auto gap_on = [&](Cell cell) { return masks[index_of(cell)]; };
    Members moved = 0;
    for (const Cell from : Ones(singles_ & grid_.around(room_))) {
      const Members left = gap_on(from);
      roam(bit<Bits>(from), room_, Ways::kAll, set.members & ~left, gap_on,
           [&](Cell to, Members members) {
             if (gaps_->has_one_window()) {
               const Members entered = gap_on(to);
               moved |= deposit(extract(members, entered & ~left), left & ~entered);
               return;
             }
             const Word changed = bit(index_of(from)) | bit(index_of(to));
             for (const unsigned member : Ones(members))
               gather(gaps_->subset(set.window, member) ^ changed);
           });
    }
    gaps_->has_one_window() ? add(0, moved) : hand_on(add);
  }

  Bits gaps_of(const Set& set, unsigned member) const {
    return deposit(Bits{gaps_->subset(set.window, member)}, set.free);
  }

 private:
  // A shape's `departures`, `first_gap` and `last_gap`, with the directions side by side in
  // vectors.
  using ByDirection [[gnu::vector_size(4 * sizeof(Word)), gnu::aligned(sizeof(Word))]] = Word;
  struct Fronts {
    ByDirection departures, first, last;
  };

  static Word among(Bits cells, Bits free) { return static_cast<Word>(extract(cells, free)); }

  Bits image(Bits cells) const {
    Bits turned = 0;
    for (const Cell cell : Ones(cells)) turned |= bit<Bits>(image_cells_[cell]);
    return turned;
  }

  void look_at(const Set& set) {
    alone_ = (set.members & (set.members - 1)) == 0;
    Word some_gap = gaps_->subset(set.window, lowest(set.members)), some_single = ~some_gap;
    const typename Gaps::Masks& masks = gaps_->masks(set.window);
    for (unsigned cell = 0; cell < (alone_ ? 0 : gaps_->cells()); ++cell) {
      const Members open = set.members & masks[cell];
      some_gap |= Word{open != 0} << cell;
      some_single |= Word{open != set.members} << cell;
    }
    room_ = deposit(Bits{some_gap}, set.free);
    singles_ = deposit(Bits{some_single}, set.free);
  }

  // The pieces that can take a step into `room_`, and perhaps a few more.
  Bits may_move(Skeleton skeleton) const {
    Bits able = 0;
    const Bits* anchors = skeleton.anchors;
    if constexpr (sizeof(Bits) == sizeof(Word)) {
      ByDirection any{};
      const ByDirection room = any + room_;
      for (const Fronts& fronts : fronts_) {
        any |= fronts.departures & *anchors++ &
               (room >> fronts.first | room << (-fronts.first & 63)) &
               (room >> fronts.last | room << (-fronts.last & 63));
      }
      able = any[0] | any[1] | any[2] | any[3];
    } else {
      // Shifts of two words are slow, so each piece looks up the cells that it needs.
      for (unsigned kind = 0; kind < kinds(); ++kind) able |= anchors[kind];
      const Bits all = able, taken = ~room_;
      for (unsigned word = 0; word < 2; ++word) {
        Word stuck = 0;
        for (const unsigned place : Ones(word_at(all, word))) {
          const Cell anchor = 64 * word + place;
          bool blocked = true;
          for (const Bits front : (*needs_)[skeleton.kinds[anchor] * grid_.size() + anchor])
            blocked &= (front & taken) != 0;
          stuck |= Word{blocked} << place;
        }
        able ^= Bits{stuck} << 64 * word;
      }
    }
    return able;
  }

  // Calls `visit(to, members)` with those of `members`, perhaps none, in which one move takes a
  // piece from `start` to `to`. It fits on `open` in some of them, and on a cell in
  // `fitting(cell)`.
  template <class Fitting, class Visit>
  void roam(Bits start, Bits open, Ways ways, Members members, const Fitting& fitting,
            const Visit& visit) const {
    open &= ~start;
    if (alone_) {
      for (const Cell to : Ones(grid_.reach_from(start, open, ways, metric_))) visit(to, members);
      return;
    }
    if (metric_ == Metric::kSlide) {
      for (const Direction direction : kDirections) {
        Members moving = allows(ways, direction) ? members : 0;
        for (Bits at = start; moving != 0 && (at = grid_.shifted(at, direction) & open) != 0;)
          visit(lowest(at), moving &= fitting(lowest(at)));
      }
      return;
    }
    std::array<Members, kBitsIn<Bits>> arrived;  // only where it has been
    const Bits near = grid_.steps_from(start, ways) & open, beyond = open & ~near;
    const Bits leading_on = metric_ == Metric::kPiece ? grid_.around(beyond) : 0;
    Bits pending = 0, far = 0;
    for (const Cell to : Ones(near)) {
      arrived[to] = members & fitting(to);
      pending |= Bits{arrived[to] != 0} << to;
      visit(to, arrived[to]);
    }
    while ((pending &= leading_on) != 0) {
      const Cell at = lowest(pending);
      pending &= pending - 1;
      for (const Cell to : Ones(grid_.steps_from(bit<Bits>(at), ways) & beyond)) {
        const Members known = has_bit(far, to) ? arrived[to] : 0;
        const Members fresh = arrived[at] & fitting(to) & ~known;
        arrived[to] = known | fresh;
        far |= Bits{fresh != 0} << to;
        pending |= Bits{fresh != 0} << to;
      }
    }
    for (const Cell to : Ones(far)) visit(to, arrived[to]);
  }

  void gather(Word subset) {
    const unsigned number = gaps_->number_of(subset);
    Members& members = gathered_[number / kWindow];
    touched_[windows_touched_] = number / kWindow;
    windows_touched_ += members == 0;
    members |= bit<Members>(number % kWindow);
  }
  template <class Add>
  void hand_on(const Add& add) {
    for (const unsigned window : std::span(touched_).first(std::exchange(windows_touched_, 0)))
      add(window, std::exchange(gathered_[window], 0));
  }

  Grid<Bits> grid_;
  Metric metric_;
  std::vector<Shape<Bits>> shapes_;
  std::vector<Fronts> fronts_;
  std::shared_ptr<const typename Grid<Bits>::Fronts> needs_;  // in their place, on two words
  std::shared_ptr<const Gaps> gaps_;
  std::array<std::uint8_t, kBitsIn<Bits>> image_cells_{};

  bool alone_ = false;           // the set has one member, whose moves need no masks
  Bits room_ = 0, singles_ = 0;  // the cells on which some member has a gap, or a single
  std::vector<Transfer> transfers_;
  std::vector<Members> gathered_;  // by window; empty between calls
  std::vector<unsigned> touched_;  // the windows that have some
  std::size_t windows_touched_ = 0;
};

}  // namespace leapslide::blocks
