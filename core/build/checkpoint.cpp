#include "build/checkpoint.h"

#include "retrograde/retrograde.h"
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
        record_([this](std::span<const RankSet> batch, unsigned worker) {
          if (is_new_) journal_.add(batch, worker);
        }),
        inner_(sparse ? make_sparse_reached_set(budget)
                      : make_two_bit_reached_set(size, budget, record_)) {}

  // Leaves the journal's last layer as the candidates. A two-bit set keeps no distances, so it
  // takes all the layers before that in one advance.
  void restore(unsigned threads) {
    for (Distance layer = 0; layer < journal_.layers(); ++layer) {
      if (layer > 0 && (sparse_ || layer + 1 == journal_.layers())) advance(layer - 1, threads);
      journal_.replay(
          layer, [&](std::span<const RankSet> batch, unsigned worker) { offer(batch, worker); });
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

Journal open_journal(const Space& space, const std::filesystem::path& database, Budget& budget,
                     RankShare share) {
  const std::string name = space.spec().name;
  const std::string file =
      std::to_string(share.process + 1) + "-of-" + std::to_string(share.processes);
  return {layers_of(database, name) / file, name + ' ' + std::to_string(space.size()) + ' ' + file,
          space.sparse() ? 0 : share.room_for(space.size()), budget};
}

std::unique_ptr<ReachedSet> restore_reached_set(const Space& space, Journal& journal,
                                                Census& census, Budget& budget, RankShare share) {
  journal.keep(journal.layers());  // drops a layer that was left unfinished
  for (Distance layer = 1; layer < journal.layers(); ++layer) {
    census.by_distance.push_back(journal.positions_before(layer) -
                                 journal.positions_before(layer - 1));
  }
  auto reached = std::make_unique<RecordingReachedSet>(share.room_for(space.size()), space.sparse(),
                                                       journal, census, budget);
  reached->restore(budget.threads());
  return reached;
}

void finish_search(const Space& space, std::unique_ptr<ReachedSet> reached, Table& table,
                   Budget& budget) {
  search_backward(space, *reached, table.census, budget);
  if (table.sparse) reached->finish(table);
  reached.reset();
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
