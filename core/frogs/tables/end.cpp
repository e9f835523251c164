#include "frogs/tables/end.h"

namespace leapslide::frogs {
namespace {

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

  bool write(Rank rank, unsigned /*image*/, std::string& out) const override {
    fillings_.at(rank).write(name_.width, out);
    out += "...";
    return true;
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

std::unique_ptr<Space> end_space(const TableName& name) { return std::make_unique<EndSpace>(name); }

}  // namespace leapslide::frogs
