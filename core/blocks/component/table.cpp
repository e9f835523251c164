#include "blocks/component/table.h"

#include "base/lazy.h"
#include "base/message.h"
#include "blocks/component/sequence_code.h"
#include "blocks/notation/sketch.h"
#include "puzzle/index_budget.h"

namespace leapslide::blocks {
namespace {

template <class Bits>
class ComponentSpace final : public Space {
 public:
  explicit ComponentSpace(const ComponentName& name)
      : name_(name), set_(piece_set_of(name.melt)), code_(set_), unplaced_(set_) {}

  TableSpec spec() const override {
    TableSpec spec = name_.melt.spec();
    spec.name = name_.text();
    return spec;
  }
  std::vector<Message> description() const override {
    std::vector<Message> phrases = name_.melt.description();
    phrases.insert(phrases.begin() + 1, say("only the positions that one puzzle can reach"));
    return phrases;
  }
  Rank size() const override { return code_.size(); }
  bool sparse() const override { return true; }
  Rank entries() const override { return name_.positions; }
  std::uint64_t cost() const override { return 4 * name_.positions; }
  std::uint64_t stored_bytes() const override { return 3 * name_.positions; }
  std::uint64_t positions() const override { return name_.positions; }

  void goals(RankSink& sink) const override {
    for (const Rank goal : component().goals) sink.add(goal);
  }
  // Every move can be taken back, so a position's predecessors are its neighbours.
  void predecessors(std::span<const RankSet> frontier, RankSink& sink) const override {
    Position<Bits> position = unplaced_;
    run_with_fast_bits([&] {
      for (const RankSet set : frontier) {
        for (const unsigned member : Ones(set.members))
          neighbours(set.rank(member), position, [&](Rank next) { sink.add(next); });
      }
    });
  }

  bool is_goal(Rank rank) const override {
    return std::ranges::binary_search(component().goals, rank);
  }
  void successors(Rank rank, std::vector<Rank>& out) const override {
    Position<Bits> position = unplaced_;
    neighbours(rank, position, [&](Rank next) { out.push_back(next); });
  }

  bool write(Rank rank, unsigned /*image*/, std::string& out) const override {
    Position<Bits> position = unplaced_;
    if (!code_.unrank(rank, position)) return false;
    Sketch sketch(set_.board.rows, set_.board.columns, set_.board.walls);
    sketch.add_kinds(named_kinds_, position.kinds(), [&](unsigned kind) {
      return std::pair(position.shape(kind).cells, position.anchors(kind));
    });
    sketch.write(out);
    return true;
  }

 private:
  struct Explored {
    Explored(const ComponentName& name, Budget* budget) : component(explore(name, *budget)) {}
    std::shared_ptr<const Component> component;
  };
  const Component& component() const { return *explored_.get(name_, &budget_).component; }

  template <class Add>
  void neighbours(Rank rank, Position<Bits>& position, const Add& add) const {
    if (!code_.unrank(rank, position)) return;
    for (unsigned kind = 0; kind < position.kinds(); ++kind) {
      position.grid().for_each_move(
          position.shape(kind), position.anchors(kind), position.gaps(), set_.metric,
          [&](Move move) { add(code_.rank_after(position, kind, move)); });
    }
  }

  ComponentName name_;
  PieceSet set_;
  SequenceCode<Bits> code_;
  Position<Bits> unplaced_;
  std::vector<unsigned> named_kinds_ = named_kinds(set_.kinds);
  Budget& budget_ = IndexBudget::budget();
  Lazy<Explored> explored_;
};

template <class Bits>
class ComponentRanker final : public Ranker {
 public:
  explicit ComponentRanker(const PieceSet& set) : position_(set), code_(set) {}

  std::size_t max_moves() const override { return position_.max_moves(); }
  std::size_t moves(Move* out) const override { return position_.moves(out); }
  void apply(Move move) override { position_.apply(position_.kind_at(move.from), move); }

  Rank rank() const override { return code_.rank(position_); }
  Rank rank_after(Move move) const override {
    return code_.rank_after(position_, position_.kind_at(move.from), move);
  }
  RankRange range() const override { return {0, 0}; }

 private:
  Position<Bits> position_;
  SequenceCode<Bits> code_;
};

}  // namespace

std::unique_ptr<Space> make_component_space(const ComponentName& name) {
  if (name.melt.board.fits_a_word()) return std::make_unique<ComponentSpace<Word>>(name);
  return std::make_unique<ComponentSpace<DoubleWord>>(name);
}

// A position that a table does not list is not unsolvable, but a stranger to it.
std::optional<ExactEntry> find_component(const PieceSet& set, const Melt& exact,
                                         TableSource& tables) {
  const std::vector<std::string> names = tables.stored(ComponentName::prefix(exact));
  if (names.empty() || !has_components(set)) return std::nullopt;
  std::unique_ptr<Ranker> ranker;
  if (set.board.fits_a_word()) {
    ranker = std::make_unique<ComponentRanker<Word>>(set);
  } else {
    ranker = std::make_unique<ComponentRanker<DoubleWord>>(set);
  }
  for (const std::string& name : names) {
    TableReader* const table = tables.reader(name);
    if (table->at(ranker->rank()) != kInfinite) return ExactEntry{table, std::move(ranker)};
  }
  return std::nullopt;
}

}  // namespace leapslide::blocks
