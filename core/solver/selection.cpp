#include "solver/selection.h"

#include <map>
#include <random>
#include <unordered_set>
#include <utility>

#include "base/counted_vector.h"
#include "puzzle/sweep.h"
#include "solver/engine.h"
#include "solver/families.h"
#include "solver/scrambling.h"
#include "solver/studies.h"

namespace leapslide {
namespace {

// A position without its names. For each cell: the first cell of the piece on it, the first cell of
// that name's goal, and the same for the goal that covers the cell. Flipping the goal along with
// the pieces swaps frogs' colours too. If the goal or the walls are lopsided, the flipped form is
// no position of the puzzle, and so matches none. A board with an exact table has at most 128
// cells.
std::string form_of(const Picture& picture, bool flipped) {
  constexpr char kNone = '\xff', kWall = '\xfe';
  const auto seen = [&](Cell cell) {
    return flipped ? cell + picture.columns - 1 - 2 * (cell % picture.columns) : cell;
  };
  const auto first_of = [&](const Piece& piece) {
    return seen(std::ranges::min(piece.cells, {}, seen));
  };
  std::map<std::string_view, Cell> homes;
  for (const Piece& target : picture.goal) {
    Cell& home = homes.try_emplace(target.name, kInfinite).first->second;
    home = std::min(home, first_of(target));
  }
  std::string form(3 * picture.rows * picture.columns, kNone);
  for (const Cell wall : picture.walls) form[3 * seen(wall)] = kWall;
  for (const Piece& piece : picture.pieces) {
    const auto home = homes.find(piece.name);
    for (const Cell first = first_of(piece); const Cell cell : piece.cells) {
      form[3 * seen(cell)] = first;
      if (home != homes.end()) form[3 * seen(cell) + 1] = home->second;
    }
  }
  for (const Piece& target : picture.goal) {
    for (const Cell cell : target.cells) form[3 * seen(cell) + 2] = homes[target.name];
  }
  return form;
}

// The best of the ranks that it is offered: so many, or else all that tie for the first place.
class alignas(64) Shortlist {
 public:
  struct Candidate {
    Word priority;  // the least comes first, and of equals the lower rank
    Rank rank;
    Distance distance;
  };

  Shortlist(std::size_t places, Budget& budget) : places_(places), best_(budget) {}

  Word worst_wanted() const { return worst_wanted_; }

  // Of equal priority, the lower rank must be offered first.
  void offer(Candidate candidate) {
    if (candidate.priority > worst_wanted_) return;
    if (places_ == 0 && std::exchange(worst_wanted_, candidate.priority) != candidate.priority) {
      best_.clear();
    }
    best_.push_back(candidate);
    if (best_.size() == 2 * places_) trim();
  }

  void merge(const Shortlist& other) {
    best_.insert(best_.end(), other.best_.begin(), other.best_.end());
  }

  std::span<const Candidate> close() {
    if (places_ != 0 && best_.size() > places_) trim();
    std::ranges::sort(best_, {}, kOrder);
    while (places_ == 0 && !best_.empty() && best_.back().priority != best_.front().priority) {
      best_.pop_back();
    }
    return best_;
  }

 private:
  static constexpr auto kOrder = [](Candidate one) { return std::pair(one.priority, one.rank); };

  void trim() {
    std::ranges::nth_element(best_, best_.begin() + places_ - 1, {}, kOrder);
    best_.resize(places_);
    worst_wanted_ = best_.back().priority - 1;
  }

  std::size_t places_;
  CountedVector<Candidate> best_;
  Word worst_wanted_ = ~Word{0};
};

class Selector {
 public:
  // With a ranker, only the positions that have its pieces.
  Selector(const Space& space, TableReader& table, const Ranker* ranker, const Puzzle& model,
           const Selection& selection, const Limits& limits)
      : space_(space),
        table_(table),
        ranker_(ranker),
        model_(model),
        selection_(selection),
        range_(ranker != nullptr ? ranker->range() : RankRange{0, space.size()}),
        budget_(limits),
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
    const Rank probes = space_.sparse() ? 0 : size / kRanksPerProbe;
    for (Rank probe = 0; probe < probes && !satisfied(); ++probe) {
      budget_.check();
      const Rank rank = range_.begin + random() % size;
      if (!has_pieces(rank)) continue;
      if (const Distance distance = table_.at(rank); in_range(distance)) take(rank, distance);
    }
  }

  void scan() {
    // A position has at most two ranks, so twice the count suffices.
    std::vector<Shortlist> lists(budget_.threads(), {2 * selection_.count.value_or(0), budget_});
    Sweep{space_.spec().name, range_}.run(table_, budget_, [&](const Sweep::Share& share) {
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

  void take(Rank rank, Distance distance) {
    budget_.check();
    std::string text;
    space_.write(
        rank, selection_.seed ? mix(*selection_.seed + rank) % space_.images(rank / 64) : 0, text);
    std::unique_ptr<Puzzle> puzzle =
        parse(problem_of(model_).restate(text), {goal_, model_.kind(), model_.rules()});
    const Picture picture = puzzle->picture();
    if (!seen_.insert(std::min(form_of(picture, false), form_of(picture, true))).second) return;
    held_.grow(Selected::kBytes);
    taken_.push_back({std::move(puzzle), distance});
  }

  const Space& space_;
  TableReader& table_;
  const Ranker* ranker_;
  const Puzzle& model_;
  const std::string goal_ = problem_of(model_).restate(space_.spec().goal);
  const Selection& selection_;
  RankRange range_;
  Budget budget_;
  Reservation held_;
  std::unordered_set<std::string> seen_;
  std::vector<Selected> taken_;
};

}  // namespace

std::vector<Selected> select_like(const Solver& solver, const Puzzle& model,
                                  const Selection& selection, const Limits& limits) {
  const Problem& problem = problem_of(model);
  if (selection.seed && !problem.exact_table() && problem.scramble(0, 0)) {
    return select_scrambled(solver, problem, selection, limits);
  }
  std::vector<Selected> selected;
  with_exact_table(
      solver, model, limits, [&](const Space& space, TableReader& table, const Ranker& ranker) {
        // The stored table may hold the model as a part of a wider puzzle, whose positions won't
        // do.
        const auto held =
            parse(space.notations(ranker.rank()).front(), {space.spec().goal, model.kind()});
        const std::optional<std::string> own = problem_of(model).exact_table();
        selected = own && held->columns() != model.columns()
                       ? select_from(solver, *own, model, selection, limits)
                       : Selector(space, table, &ranker, model, selection, limits).select();
      });
  return selected;
}

std::vector<Selected> select_from(const Solver& solver, std::string_view table, const Puzzle& model,
                                  const Selection& selection, const Limits& limits) {
  Budget budget(limits);
  JobTables tables(solver.engine(), budget);
  TableReader* stored = tables.open(table);
  TableReader& reader = stored != nullptr ? *stored : tables.open_loaded(table);
  return Selector(*space_of(table), reader, nullptr, model, selection, limits).select();
}

}  // namespace leapslide
