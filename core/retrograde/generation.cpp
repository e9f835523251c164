#include "retrograde/generation.h"

#include "retrograde/assembly.h"
#include "retrograde/retrograde.h"
#include "retrograde/sizing.h"
#include "store/bytes.h"

namespace leapslide {
namespace {

// Writes each new layer to the journal.
class RecordingReachedSet final : public ReachedSet {
 public:
  RecordingReachedSet(Rank size, bool sparse, Journal& journal, const Census& census,
                      Budget& budget)
      : sparse_(sparse),
        journal_(journal),
        census_(census),
        record_([this](std::span<const RankSet> piece, unsigned worker) {
          if (is_new_) journal_.add(piece, worker);
        }),
        inner_(sparse ? make_sparse_reached_set(budget)
                      : make_two_bit_reached_set(size, budget, record_)) {}

  // Leaves the journal's last layer as the candidates. Two bits do not tell one old layer from
  // another, so those can be settled all at once.
  void restore(unsigned threads) {
    for (Distance layer = 0; layer < journal_.layers(); ++layer) {
      if (layer > 0 && (sparse_ || layer + 1 == journal_.layers())) advance(layer - 1, threads);
      journal_.replay(
          layer, [&](std::span<const RankSet> piece, unsigned worker) { offer(piece, worker); });
    }
  }

  bool advance(Distance distance, unsigned threads) override {
    is_new_ = distance == journal_.layers();
    const bool any = inner_->advance(distance, threads);
    if (is_new_ && sparse_) inner_->visit_frontier(threads, record_);
    if (is_new_) journal_.end_layer(census_.solvable());
    return any;
  }

  void offer(std::span<const RankSet> candidates, unsigned worker) override {
    inner_->offer(candidates, worker);
  }
  void visit_frontier(unsigned threads, const Visitor& visit) override {
    inner_->visit_frontier(threads, visit);
  }
  void finish(Table& table) override { inner_->finish(table); }

 private:
  bool sparse_, is_new_ = false;
  Journal& journal_;
  const Census& census_;
  Visitor record_;
  std::unique_ptr<ReachedSet> inner_;
};

}  // namespace

Generation::Generation(const Space& space, const std::filesystem::path& database, Team& team,
                       Budget& budget)
    : space_(space), team_(team), budget_(budget), overhead_(budget) {
  const Sizing sizing(space, budget.threads(), team.size());
  overhead_.resize(sizing.overhead(budget.memory()));
  if (!sizing.uses_disk(budget.memory())) return;
  table_ = {space.spec(), {space.positions(), {}}, space.size(), space.sparse()};
  const std::string& name = table_.spec.name;
  const std::string part = std::to_string(team.member() + 1) + "-of-" + std::to_string(team.size());
  journal_ = std::make_unique<Journal>(
      layers_of(database, name) / part, name + ' ' + std::to_string(table_.size) + ' ' + part,
      table_.sparse ? 0 : share_of(table_.size, team.size()), budget);
}

Distance Generation::resume() {
  if (!journal_) return 0;
  journal_->keep(team_.least(journal_->layers()));
  for (Distance layer = 1; layer < journal_->layers(); ++layer) {
    table_.census.by_distance.push_back(journal_->positions_before(layer) -
                                        journal_->positions_before(layer - 1));
  }
  auto own = std::make_unique<RecordingReachedSet>(
      share_of(table_.size, team_.size()), table_.sparse, *journal_, table_.census, budget_);
  own->restore(budget_.threads());
  reached_ = team_.connect(std::move(own), budget_);
  return table_.census.by_distance.size();
}

// A sparse table ends up in the leader's `table_`. A dense one is left in the journals, and this
// returns what it is.
std::optional<TableInfo> Generation::search() {
  search_backward(space_, *reached_, table_.census, budget_);
  if (table_.sparse) reached_->finish(table_);
  reached_.reset();
  if (table_.sparse) return std::nullopt;

  return TableInfo{table_.spec, table_.census,         table_.size,
                   false,       table_.census.width(), table_.size};
}

TableInfo Generation::lead(Writer& writer, bool whole_distances) {
  const bool graded = space_.graded() && !whole_distances;
  if (!journal_)
    return writer.add((graded ? generate : find_distances)(space_, budget_), budget_.threads());
  const std::optional<TableInfo> dense = search();
  if (!dense) return writer.add(table_, budget_.threads());
  Assembly assembly(*dense, graded, *journal_, team_, budget_);
  TableInfo stored = *dense;
  if (graded) stored.size = stored.entries = dense->size / 8;
  return writer.add(stored, [&] { return assembly.next_run(); });
}

void Generation::follow() {
  const std::optional<TableInfo> dense = search();
  if (dense) Assembly(*dense, space_.graded(), *journal_, team_, budget_).help();
}

// Named by a hash, since a table's name may be longer than a file's.
std::filesystem::path layers_of(const std::filesystem::path& database, std::string_view table) {
  return (database.parent_path() / ".")
      .concat(database.filename().native() + ".layers-" + std::to_string(store::checksum(table)));
}

void discard_layers(const std::filesystem::path& database, std::string_view table) {
  std::error_code ignored;  // what stays behind costs only room
  remove_all(layers_of(database, table), ignored);
}

}  // namespace leapslide
