// What the abstractions share: a few neighbouring cells, with the rest of the row left open.
#pragma once

#include "base/subsets.h"
#include "frogs/short_row.h"
#include "frogs/tables/table_name.h"
#include "puzzle/space.h"

namespace leapslide::frogs {

// Numbers every filling of `width` cells that has at most `gaps` gaps.
class Fillings {
 public:
  static constexpr unsigned kMaxWidth = 30;

  Fillings(unsigned width, unsigned gaps);

  Rank size() const { return first_[width_ + 1]; }
  Rank rank(ShortRow cells) const {
    const Word gaps = cells.gaps(width_);
    const unsigned number = count(gaps);
    return first_[number] + (subset_rank(gaps) << (width_ - number) | cells.colours());
  }
  ShortRow at(Rank rank) const;

 private:
  unsigned width_;
  std::array<Rank, kMaxWidth + 2> first_{};  // by number of gaps
};

// A move as `width` cells see it. All that lies beyond an open end is one cell, -1 or `width`,
// which holds whatever a move needs: so each real move is one of these, or changes nothing inside.
struct OpenMove {
  int from, to;
  Stone frog;
};

class OpenCells {
 public:
  OpenCells(ShortRow cells, unsigned width, bool open_before)
      : cells_(cells), width_(width), open_before_(open_before) {}

  bool inside(int cell) const { return cell >= 0 && cell < width_; }
  bool holds(int cell, Stone frog) const {
    return inside(cell) ? cells_.holds(cell, frog) : cell == width_ || (cell == -1 && open_before_);
  }

  template <class Visitor>
  void moves_into(int gap, const Rules& rules, Time time, Visitor visit) const {
    for_each_move_into(*this, gap, rules, time, [&](int from, Stone frog) {
      visit(OpenMove{from, gap, frog});
    });
  }

  ShortRow after(OpenMove move) const {
    ShortRow cells = cells_;
    for (const int cell : {move.from, move.to}) {
      if (inside(cell)) cells.frogs_like(move.frog) ^= bit(cell);
    }
    return cells;
  }

 private:
  ShortRow cells_;
  int width_;
  bool open_before_;
};

class PatternSpace : public Space {
 public:
  explicit PatternSpace(TableName name)
      : name_(std::move(name)), fillings_(name_.width, name_.gaps) {}
  TableSpec spec() const override { return name_.spec(); }
  std::vector<Message> description() const override { return name_.description(); }

 protected:
  unsigned gaps_in(ShortRow cells) const { return count(cells.gaps(name_.width)); }

  const TableName name_;
  const Fillings fillings_;
};

// Whether the window or end table `name` can be ranked, and is too wide for a jump to pass over it.
bool is_usable_pattern(const TableName& name);

}  // namespace leapslide::frogs
