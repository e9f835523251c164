#include "frogs/tables/window.h"

namespace leapslide::frogs {
namespace {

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

  bool write(Rank rank, unsigned /*image*/, std::string& out) const override {
    const Window window = at(rank);
    if (gaps_after(window) < 0) return false;
    out.append(window.rights_before, '>').append(window.gaps_before, '_').append("...");
    window.cells.write(name_.width, out);
    out.append("...").append(gaps_after(window), '_').append(window.lefts_after, '<');
    return true;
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
      before.add(*first);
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

}  // namespace

std::unique_ptr<Space> window_space(const TableName& name) {
  return std::make_unique<WindowSpace>(name);
}

}  // namespace leapslide::frogs
