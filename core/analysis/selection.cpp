#include "analysis/selection.h"

#include <random>
#include <unordered_set>
#include <utility>

#include "analysis/canonical_form.h"
#include "analysis/exact_table.h"
#include "analysis/scrambling.h"
#include "analysis/shortlist.h"
#include "puzzle/sweep.h"
#include "solver/families.h"
#include "solver/job.h"

namespace leapslide {
namespace {

class Selector {
 public:
  // With a ranker, only the positions that have its pieces.
  Selector(const Solver& solver, std::string table, const Ranker* ranker, const Puzzle& model,
           const Selection& selection, Budget& budget)
      : name_(std::move(table)),
        ranker_(ranker),
        model_(model),
        selection_(selection),
        range_(ranker != nullptr ? ranker->range() : RankRange{0, space_->size()}),
        budget_(budget),
        tables_(solver.engine().cache, budget_),
        job_(std::make_unique<Job>(solver.engine(), options_, budget)),
        held_(budget_) {}

  std::vector<Selected> select() {
    if (selection_.seed) sample(*selection_.seed);
    if (!satisfied()) scan();
    return std::move(taken_);
  }

 private:
  // About half a block. Changing it would change what each seed draws.
  static constexpr Rank kRanksPerProbe = 2048;

  bool satisfied() const { return taken_.size() == selection_.count; }
  bool in_range(Distance distance) const {
    return distance >= selection_.least && distance <= selection_.most;
  }
  bool has_pieces(Rank rank) const { return ranker_ == nullptr || ranker_->same_pieces(rank); }

  // Probes at random for a while, which soon ends if what is wanted is common.
  void sample(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const Rank size = range_.end - range_.begin;
    const Rank probes = space_->sparse() ? 0 : size / kRanksPerProbe;
    for (Rank probe = 0; probe < probes && !satisfied(); ++probe) {
      budget_.check();
      const Rank rank = range_.begin + random() % size;
      if (!has_pieces(rank)) continue;
      if (const Distance distance = distance_at(rank); in_range(distance)) take(rank, distance);
    }
  }

  void scan() {
    // A position has at most two ranks, so twice the count suffices.
    std::vector<Shortlist> lists(budget_.threads(), {2 * selection_.count.value_or(0), budget_});
    Sweep{name_, range_}.run(table(), budget_, [&](const Sweep::Share& share) {
      share.table.scan(share.range,
                       [&](const TablePart& part) { sift(part, lists[share.worker]); });
    });
    for (; lists.size() > 1; lists.pop_back()) lists.front().merge(lists.back());
    for (const Shortlist::Candidate& candidate : lists.front().close()) {
      if (!satisfied()) take(candidate.rank, candidate.distance);
    }
  }

  void sift(const TablePart& part, Shortlist& list) const {
    const Word salt = mix(selection_.seed.value_or(0) + 1);
    const Distance shortest_wanted =
        selection_.seed ? 0 : kInfinite - std::min<Word>(list.worst_wanted(), kInfinite);
    part.for_each(
        [&](Rank rank, Distance distance) {
          const Word priority = selection_.seed ? mix(mix(rank + salt)) : kInfinite - distance;
          if (priority <= list.worst_wanted() && has_pieces(rank))
            list.offer({priority, rank, distance});
        },
        std::max(selection_.least, shortest_wanted), selection_.most);
  }

  TableReader& table() {
    job_.reset();  // its tables make room for this one
    if (table_ == nullptr && tables_.load(name_)) table_ = tables_.reader(name_);
    return *table_;
  }

  // A table that cannot fit is refused at once, as a search in so large a space might never end.
  bool worth_searching() {
    return searched_ < space_->cost() / 2 &&
           TableSize::of(*space_).bytes_to_generate() <= budget_.memory();
  }

  // A few searches are quicker than generating a table that is not there, and give the same.
  Distance distance_at(Rank rank) {
    if (table_ != nullptr || !worth_searching()) return table().at(rank);
    const std::unique_ptr<Puzzle> puzzle = puzzle_at(rank, 0);
    if (!puzzle) return kInfinite;
    const Result result = job_->answer(*puzzle, /*with_steps=*/false);
    if (result.limit) return table().at(rank);
    searched_ += Demand::kNodesToBegin + result.expanded;
    return result.status == Status::kSolved ? result.length : kInfinite;
  }

  std::unique_ptr<Puzzle> puzzle_at(Rank rank, unsigned image) const {
    std::string text;
    if (!space_->write(rank, image, text)) return nullptr;
    return parse(writing_of(model_).restate(text),
                 {goal_, model_.kind(), rules_, /*format=*/model_.kind()});
  }

  void take(Rank rank, Distance distance) {
    budget_.check();
    std::unique_ptr<Puzzle> puzzle =
        puzzle_at(rank, selection_.seed ? mix(*selection_.seed + rank) % space_->images(rank) : 0);

    if (!seen_.insert(canonical_form(*puzzle)).second) return;
    held_.grow(Selected::kBytes);
    taken_.push_back({std::move(puzzle), distance});
  }

  const std::string name_;
  const std::unique_ptr<Space> space_ = space_of(name_);
  const Ranker* ranker_;
  const Puzzle& model_;
  const std::string goal_ = writing_of(model_).restate(space_->spec().goal);
  const Rules rules_ = writing_of(model_).table_rules();
  const Selection& selection_;
  RankRange range_;
  const SolveOptions options_{};
  Budget& budget_;
  JobTables tables_;
  TableReader* table_ = tables_.reader(name_);
  std::unique_ptr<Job> job_;    // null once the table is in use
  std::uint64_t searched_ = 0;  // nodes
  Reservation held_;
  std::unordered_set<std::u16string> seen_;
  std::vector<Selected> taken_;
};

}  // namespace

std::vector<Selected> select_like(const Solver& solver, const Puzzle& model,
                                  const Selection& selection, const Limits& limits) {
  Budget budget(limits);
  const IndexBudget indexes(budget);
  if (selection.seed && game_of(model).scramble(0, 0) && !abstractions_of(model).exact_table()) {
    return select_scrambled(solver, model, selection, budget);
  }
  std::string name;
  std::unique_ptr<Ranker> ranker;
  {
    JobTables tables(solver.engine().cache, budget);
    if (std::optional<ExactEntry> entry = own_entry(model, tables)) {
      name = tables.name_of(*entry->table);
      ranker = std::move(entry->ranker);
    }
  }
  return Selector(solver, ranker ? name : exact_table_of(model), ranker.get(), model, selection,
                  budget)
      .select();
}

std::vector<Selected> select_from(const Solver& solver, std::string_view table, const Puzzle& model,
                                  const Selection& selection, const Limits& limits) {
  Budget budget(limits);
  const IndexBudget indexes(budget);
  return Selector(solver, std::string(table), nullptr, model, selection, budget).select();
}

}  // namespace leapslide
