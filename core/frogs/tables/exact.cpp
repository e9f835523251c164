#include "frogs/tables/exact.h"

#include "frogs/tables/ranking.h"
#include "frogs/tables/undoer.h"

namespace leapslide::frogs {
namespace {

// The share of rows that forward moves can solve is about 2^-rarity, or less. Fitted to the counts
// for 1 to 3 gaps; with longer jumps most rows are solvable.
unsigned rarity(const TableName& name) {
  if (name.rules.backward || name.rules.max_jump > 1) return 0;
  const Counts counts = counts_of(name.goal);
  return 2 * (std::max(std::min(counts.rights, counts.lefts), 4U) - 4) / (counts.gaps + 1);
}

// A rank of a sparse table costs as much as sixteen of a dense one. Stored tables depend on this
// choice, so it must not change.
bool is_sparse(const TableName& name) {
  return rarity(name) >= 4 || (name.gaps == 1 && !name.rules.backward && name.rules.max_jump == 1);
}

class ExactSpace final : public Space {
 public:
  explicit ExactSpace(const TableName& name)
      : name_(name), ranking_(name.goal), goal_(ranking_.rank(ShortRow::of(name.goal))) {}

  TableSpec spec() const override { return name_.spec(); }
  std::vector<Message> description() const override { return name_.description(); }
  Rank size() const override { return ranking_.size(); }
  bool sparse() const override { return is_sparse(name_); }
  Rank entries() const override { return size() >> (sparse() ? rarity(name_) : 0); }

  std::uint64_t positions() const override {
    return choose(name_.width, name_.gaps) * ranking_.orders().size();
  }
  // Frogs that have a gap and may go backward reach every row, and at most two rows share a rank.
  Rank least_solvable() const override {
    return name_.rules.backward && name_.gaps != 0 ? positions() / 2 : 0;
  }
  Word doubled(std::uint64_t group) const override {
    return ranking_.placements().stands_for_two(group * 64 / ranking_.stride()) ? ~Word{0} : 0;
  }

  void goals(RankSink& sink) const override { sink.add(goal_); }
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    Undoer undoer(ranking_, name_.rules, sink);
    for (const RankSet set : frontier) undoer.undo(set);
  }

  bool is_goal(Rank rank) const override { return rank == goal_; }
  void successors(Rank rank, std::vector<Rank>& out) const override {
    const std::optional<ShortRow> row = ranking_.at(rank);
    if (!row) return;
    row->for_each_move(name_.width, name_.rules,
                       [&](Move move) { out.push_back(ranking_.rank(row->after(move))); });
  }

  bool write(Rank rank, unsigned image, std::string& out) const override {
    const std::optional<ShortRow> row = ranking_.at(rank);
    if (row) (image == 0 ? *row : row->mirrored(name_.width)).write(name_.width, out);
    return row.has_value();
  }

 private:
  TableName name_;
  Ranking ranking_;
  Rank goal_;
};

class RowRanker final : public Ranker {
 public:
  RowRanker(const TableName& name, const Row& row)
      : ranking_(name.goal), rules_(name.rules), row_(ShortRow::of(row)) {
    const Counts whole = ranking_.counts(), own = counts_of(row);
    padded_ = whole != own;
    margin_ = whole.lefts - own.lefts;
    row_.lefts = row_.lefts << margin_ | low_bits(margin_);
    row_.rights = (row_.rights | low_bits(whole.rights - own.rights) << own.cells()) << margin_;
  }

  std::size_t max_moves() const override { return most_moves(ranking_.counts(), rules_); }
  std::size_t moves(Move* out) const override {
    std::size_t size = 0;
    row_.for_each_move(ranking_.counts().cells(), rules_, [&](Move move) {
      out[size++] = {move.from - margin_, move.to - margin_};
    });
    return size;
  }
  void apply(Move move) override { row_ = after(move); }

  Rank rank() const override { return ranking_.rank(row_); }
  Rank rank_after(Move move) const override { return ranking_.rank(after(move)); }
  RankRange range() const override { return {0, padded_ ? 0 : ranking_.size()}; }

 private:
  ShortRow after(Move move) const { return row_.after({move.from + margin_, move.to + margin_}); }

  Ranking ranking_;
  Rules rules_;
  ShortRow row_;
  bool padded_;
  Cell margin_;  // the left-movers added before the user's first cell
};

}  // namespace

std::unique_ptr<Space> exact_space(const TableName& name) {
  return std::make_unique<ExactSpace>(name);
}

std::unique_ptr<Ranker> make_ranker(const TableName& name, const Row& row) {
  return std::make_unique<RowRanker>(name, row);
}

}  // namespace leapslide::frogs
