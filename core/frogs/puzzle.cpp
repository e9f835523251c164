#include "base/budget.h"
#include "frogs/bounds/tally.h"
#include "frogs/candidates.h"
#include "frogs/family.h"
#include "frogs/guide.h"
#include "frogs/tables/exact.h"
#include "frogs/tables/ranking.h"

namespace leapslide::frogs {
namespace {

std::string name_of(Stone frog) { return {kStoneMarks[static_cast<unsigned>(frog)]}; }

std::vector<Piece> pieces_of(const Row& row) {
  std::vector<Piece> pieces;
  for (Cell cell = 0; cell < row.size(); ++cell) {
    if (row[cell] != Stone::kGap) pieces.push_back({name_of(row[cell]), {cell}});
  }
  return pieces;
}

class FrogPuzzle final : public Puzzle::Model {
 public:
  FrogPuzzle(const Row& start, const Row& goal, const Rules& rules)
      : counts_(counts_of(start)),
        row_(start),
        goal_(goal.empty() ? sorted_row(counts_) : goal),
        given_rules_(rules),
        rules_(normal_rules(rules, counts_.frogs())) {
    for (Cell cell = 0; cell < row_.size(); ++cell) wrong_cells_ += row_[cell] != goal_[cell];
  }

  std::unique_ptr<Model> clone() const override { return std::make_unique<FrogPuzzle>(*this); }

  std::uint64_t bytes() const override { return sizeof(*this) + 2 * row_.size() + 64; }

  std::string_view kind() const override { return kFamily.kind; }
  Rules rules() const override { return given_rules_; }
  unsigned columns() const override { return row_.size(); }
  Picture picture() const override { return {1, columns(), {}, pieces_of(row_), pieces_of(goal_)}; }
  std::string notation() const override { return write_row(row_); }
  std::string goal_notation() const override { return write_row(goal_); }

  bool at_goal() const override { return wrong_cells_ == 0; }
  bool holds(Cell cell, Stone stone) const { return cell < row_.size() && row_[cell] == stone; }

  std::vector<Move> legal_moves() const override {
    std::vector<Move> moves;
    for (Cell gap = 0; gap < row_.size(); ++gap) {
      for_each_source(gap, [&](Cell from) { moves.push_back({from, gap}); });
    }
    std::ranges::sort(moves, {}, [](Move move) { return std::pair(move.from, move.to); });
    return moves;
  }

  std::optional<Step> play(Move move) override {
    bool legal = false;
    for_each_source(move.to, [&](Cell from) { legal |= from == move.from; });
    if (!legal) return std::nullopt;
    const Stone frog = row_[move.from];
    put(move.from, Stone::kGap);
    put(move.to, frog);
    return Step{move, name_of(frog), {}};
  }

  Step step_of(Move move) const override { return {move, name_of(row_[move.from]), {}}; }

  bool proved_unsolvable() const override {
    if (counts_.gaps == 0) return !at_goal();
    return !rules_.backward && Tally::of(PackedRow(row_), Goal(goal_)).overshot();
  }

  std::optional<ExactEntry> find_exact(TableSource& tables) const override {
    const auto entry = [&](const Row& goal) -> std::optional<ExactEntry> {
      const TableName name = TableName::exact(goal, rules_);
      TableReader* table = tables.reader(name.text());
      if (table == nullptr) return std::nullopt;
      return ExactEntry{table, make_ranker(name, row_)};
    };
    if (!Ranking::fits(counts_)) return std::nullopt;
    std::optional<ExactEntry> found = entry(goal_);
    if (found || rules_.backward || !is_sorted(goal_) || tables.stored(kFamily.kind).empty())
      return found;
    // A forward-only table with more frogs on each side holds this row too.
    const unsigned pairs = std::max(counts_.rights, counts_.lefts);
    for (Counts more{pairs, pairs, counts_.gaps}; !found && Ranking::fits(more); ++more.lefts) {
      found = entry(sorted_row(more));
      ++more.rights;
    }
    return found;
  }

  std::optional<std::string> exact_table() const override {
    if (!Ranking::fits(counts_)) return std::nullopt;
    return TableName::exact(goal_, rules_).text();
  }

  KeyWriter key_writer() const override {
    return [ranking = Ranking(goal_), packed = PackedRow(goal_)](Rank rank, Word* key) mutable {
      packed.assign(ranking.at(rank).value());
      std::ranges::copy(packed.words(), key);
    };
  }

  std::span<const BoundInfo> bounds() const override { return kBounds; }
  SearchTerms terms(BoundNames bounds) const override { return course().terms(bounds); }
  std::unique_ptr<SearchState> start(BoundNames bounds, const Budget& budget) const override {
    return course().search_state(bounds, budget);
  }

  std::unique_ptr<Guide> guide() const override { return make_guide(row_, goal_, rules_); }

  Candidates candidates(BoundNames bounds, const TableSource* /*tables*/) const override {
    Candidates all = course().pattern_candidates(bounds);
    if (const std::optional<std::string> name = exact_table()) {
      all.list.push_back(exact_candidate(
          *name, [this] { return TableSize::of(*exact_space(TableName::exact(goal_, rules_))); }));
    }
    return all;
  }

  std::vector<std::string> build_arguments() const override {
    const bool pairs = counts_.rights == counts_.lefts && counts_.gaps == 1;
    std::string puzzle = "frogs:" + std::to_string(counts_.rights);
    if (!pairs) puzzle += ',' + std::to_string(counts_.lefts) + ',' + std::to_string(counts_.gaps);
    std::vector<std::string> arguments{puzzle};
    if (!is_sorted(goal_)) arguments.insert(arguments.end(), {"--goal", goal_notation()});
    if (rules_.backward) arguments.emplace_back("--backward");
    if (rules_.jump_any) arguments.emplace_back("--jump-any");
    if (rules_.max_jump > 1) {
      arguments.insert(arguments.end(), {"--max-jump", std::to_string(rules_.max_jump)});
    }
    return arguments;
  }

 private:
  Course course() const { return {row_, goal_, rules_}; }

  template <class Visitor>
  void for_each_source(Cell gap, Visitor visit) const {
    if (!holds(gap, Stone::kGap)) return;
    for_each_move_into(*this, gap, rules_, Time::kPlay, [&](Cell from, Stone) { visit(from); });
  }

  void put(Cell cell, Stone stone) {
    wrong_cells_ += (row_[cell] == goal_[cell]) - (stone == goal_[cell]);
    row_[cell] = stone;
  }

  Counts counts_;
  Row row_, goal_;
  Rules given_rules_, rules_;
  unsigned wrong_cells_ = 0;
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(const Row& start, const Row& goal, const Rules& rules) {
  return new_puzzle<FrogPuzzle>(start, goal, rules);
}

}  // namespace leapslide::frogs
