#include "frogs/window.h"

namespace leapslide::frogs {
namespace {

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
  explicit PatternSpace(const TableName& name) : name_(name), fillings_(name.width, name.gaps) {}
  TableSpec spec() const override { return name_.spec(); }

 protected:
  unsigned gaps_in(ShortRow cells) const { return count(cells.gaps(name_.width)); }
  std::string drawn(ShortRow cells) const { return write_row(cells.unpacked(name_.width)); }

  const TableName name_;
  const Fillings fillings_;
};

class WindowSpace final : public PatternSpace {
 public:
  using PatternSpace::PatternSpace;

  Rank size() const override { return fillings_.size() * Window::sides(name_.gaps); }
  std::uint64_t positions() const override {
    std::uint64_t windows = 0;
    for (unsigned gaps = 0; gaps <= name_.gaps; ++gaps) {
      windows += 4 * Fillings(name_.width, gaps).size();  // once for each number of gaps before
    }
    return windows;
  }

  void goals(RankSink& sink) const override {
    for (const Rank goal : goals_) sink.add(goal);
  }
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    for (const RankSet set : frontier) {
      for (const unsigned member : Ones(set.members)) {
        neighbours(at(set.rank(member)), Time::kUndo, [&](Rank rank) { sink.add(rank); });
      }
    }
  }

  bool is_goal(Rank rank) const override { return std::ranges::binary_search(goals_, rank); }
  void successors(Rank rank, std::vector<Rank>& out) const override {
    const Window window = at(rank);
    if (gaps_after(window) >= 0) neighbours(window, Time::kPlay, [&](Rank r) { out.push_back(r); });
  }

  std::vector<std::string> notations(Rank rank) const override {
    const Window window = at(rank);
    if (gaps_after(window) < 0) return {};
    return {std::string(window.rights_before, '>') + std::string(window.gaps_before, '_') + "..." +
            drawn(window.cells) + "..." + std::string(gaps_after(window), '_') +
            std::string(window.lefts_after, '<')};
  }

 private:
  Rank rank_of(const Window& window) const { return window.rank(fillings_, name_.gaps); }
  Window at(Rank rank) const {
    const unsigned sides = rank % Window::sides(name_.gaps);
    return {fillings_.at(rank / Window::sides(name_.gaps)), sides / 4, (sides & 2) != 0,
            (sides & 1) != 0};
  }
  int gaps_after(const Window& window) const {
    return static_cast<int>(name_.gaps - window.gaps_before - gaps_in(window.cells));
  }

  std::vector<Rank> windows_of_goal() const {
    std::vector<Rank> ranks;
    const Row& goal = name_.goal;
    const Counts whole = counts_of(goal);
    Counts before;
    for (auto first = goal.begin(); goal.end() - first >= name_.width; ++first) {
      const ShortRow cells = ShortRow::of(Row(first, first + name_.width));
      ranks.push_back(rank_of({cells, before.gaps, before.rights > 0,
                               before.lefts + count(cells.lefts) < whole.lefts}));
      ++before.of(*first);
    }
    std::ranges::sort(ranks);
    return ranks;
  }

  // The flag that records whether `frog` is at `cell`, if that is on the side it comes from.
  bool* flag_of(Window& window, int cell, Stone frog) const {
    if (cell < 0 && frog == Stone::kRight) return &window.rights_before;
    if (cell == static_cast<int>(name_.width) && frog == Stone::kLeft) return &window.lefts_after;
    return nullptr;
  }

  template <class Visitor>
  void neighbours(const Window& window, Time time, Visitor visit) const {
    const OpenCells cells(window.cells, name_.width, true);
    const auto make = [&](OpenMove move) {
      Window next = window;
      next.cells = cells.after(move);
      next.gaps_before += (move.from < 0) - (move.to < 0);
      if (bool* arrived = flag_of(next, move.to, move.frog)) *arrived = true;
      if (bool* waiting = flag_of(next, move.from, move.frog)) {
        if (!*waiting) return;
        visit(rank_of(next));
        *waiting = false;  // it may have been the last
      }
      visit(rank_of(next));
    };
    for (const unsigned gap : Ones(window.cells.gaps(name_.width))) {
      cells.moves_into(gap, name_.rules, time, make);
    }
    if (window.gaps_before > 0) cells.moves_into(-1, name_.rules, time, make);
    if (gaps_after(window) > 0) cells.moves_into(name_.width, name_.rules, time, make);
  }

  const std::vector<Rank> goals_ = windows_of_goal();
};

// A frog that leaves costs nothing, as it lands elsewhere. The BFS knows only moves of cost one,
// so a move here is any number of departures and then a landing inside.
class EndSpace final : public PatternSpace {
 public:
  using PatternSpace::PatternSpace;

  Rank size() const override { return fillings_.size(); }

  void goals(RankSink& sink) const override { add_with_departures_undone(goal_, sink); }
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    for (const RankSet set : frontier) {
      for (const unsigned member : Ones(set.members)) {
        const ShortRow row = fillings_.at(set.rank(member));
        const OpenCells cells(row, name_.width, false);
        const auto undo = [&](OpenMove move) {
          if (cells.inside(move.from)) add_with_departures_undone(cells.after(move), sink);
        };
        for (const unsigned gap : Ones(row.gaps(name_.width))) {
          cells.moves_into(gap, name_.rules, Time::kUndo, undo);
        }
        if (gaps_in(row) < name_.gaps)
          cells.moves_into(name_.width, name_.rules, Time::kUndo, undo);
      }
    }
  }

  bool is_goal(Rank rank) const override {
    bool found = false;
    with_departures(fillings_.at(rank), [&](ShortRow row) { found |= row == goal_; });
    return found;
  }
  void successors(Rank rank, std::vector<Rank>& out) const override {
    with_departures(fillings_.at(rank), [&](ShortRow row) {
      const OpenCells cells(row, name_.width, false);
      for (const unsigned gap : Ones(row.gaps(name_.width))) {
        cells.moves_into(gap, name_.rules, Time::kPlay,
                         [&](OpenMove move) { out.push_back(fillings_.rank(cells.after(move))); });
      }
    });
  }

  std::vector<std::string> notations(Rank rank) const override {
    return {drawn(fillings_.at(rank)) + "..."};
  }

 private:
  void with_departures(ShortRow row, const std::function<void(ShortRow)>& visit) const {
    visit(row);
    if (gaps_in(row) == name_.gaps) return;
    const OpenCells cells(row, name_.width, false);
    cells.moves_into(name_.width, name_.rules, Time::kPlay,
                     [&](OpenMove move) { with_departures(cells.after(move), visit); });
  }

  void add_with_departures_undone(ShortRow row, RankSink& sink) const {
    sink.add(fillings_.rank(row));
    const Word within_reach = ~low_bits(name_.width - 1 - name_.rules.max_jump);
    const OpenCells cells(row, name_.width, false);
    for (const unsigned gap : Ones(row.gaps(name_.width) & within_reach)) {
      cells.moves_into(gap, name_.rules, Time::kUndo, [&](OpenMove move) {
        if (!cells.inside(move.from)) add_with_departures_undone(cells.after(move), sink);
      });
    }
  }

  const ShortRow goal_ = ShortRow::of(name_.goal);
};

}  // namespace

Fillings::Fillings(unsigned width, unsigned gaps) : width_(width) {
  for (unsigned number = 0; number <= width; ++number) {
    const Rank fillings = number <= gaps ? choose(width, number) << (width - number) : 0;
    first_[number + 1] = first_[number] + fillings;
  }
}

ShortRow Fillings::at(Rank rank) const {
  unsigned gaps = 0;
  while (rank >= first_[gaps + 1]) ++gaps;
  rank -= first_[gaps];
  const Word placement = rank >> (width_ - gaps);
  const Word empty = gaps == 1 ? bit(placement) : subset_at(placement, gaps, width_);
  return ShortRow::of(low_bits(width_) & ~empty, rank);
}

bool is_usable_pattern(const TableName& name) {
  constexpr unsigned kMaxGaps = 255;
  return name.width > name.rules.max_jump && name.width <= Fillings::kMaxWidth &&
         name.gaps <= kMaxGaps;
}

std::unique_ptr<Space> window_space(const TableName& name) {
  return std::make_unique<WindowSpace>(name);
}

std::unique_ptr<Space> end_space(const TableName& name) { return std::make_unique<EndSpace>(name); }

}  // namespace leapslide::frogs
