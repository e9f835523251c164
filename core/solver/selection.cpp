#include "solver/selection.h"

#include <random>
#include <set>
#include <utility>

#include "base/counted_vector.h"
#include "base/message.h"
#include "solver/families.h"
#include "solver/job.h"
#include "solver/studies.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kBytesPerPosition = 4096;

// A position without its names: for each piece, its cells and then the goal cells of its name.
using Form = std::vector<std::vector<Cell>>;

// Flipping the goal along with the pieces swaps frogs' colours too. If the goal or the walls are
// lopsided, the flipped form is no position of the puzzle, and so matches none.
Form form_of(const Picture& picture, bool flipped) {
  const auto append = [&](std::vector<Cell>& out, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
      out.push_back(flipped ? cell + picture.columns - 1 - 2 * (cell % picture.columns) : cell);
    }
  };
  Form form(1);
  append(form.front(), picture.walls);
  std::ranges::sort(form.front());
  for (const Piece& piece : picture.pieces) {
    std::vector<Cell>& entry = form.emplace_back();
    for (const Piece& target : picture.goal) {
      if (target.name == piece.name) append(entry, target.cells);
    }
    for (Cell& cell : entry) cell = ~cell;
    append(entry, piece.cells);
    std::ranges::sort(entry);
  }
  std::sort(form.begin() + 1, form.end());
  return form;
}

struct Candidate {
  Word priority;  // the least comes first
  Rank rank;
  Distance distance;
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
        range_(ranker != nullptr ? ranker->range() : Ranker::Range{0, space.size()}),
        budget_(limits),
        held_(budget_) {}

  std::vector<Selected> select() {
    if (selection_.seed) sample(*selection_.seed);
    if (!satisfied()) {
      for (const Candidate& candidate : scan()) {
        if (!satisfied()) take(candidate.rank, candidate.distance);
      }
    }
    return std::move(taken_);
  }

 private:
  static constexpr Rank kRanksPerCheck = 1 << 20;
  static constexpr Rank kRanksPerProbe =
      2048;  // a scan covers so many while a probe unpacks a block

  bool satisfied() const { return taken_.size() == selection_.count; }
  bool in_range(Distance distance) const {
    return distance >= selection_.least && distance <= selection_.most;
  }
  bool has_pieces(Rank rank) const { return ranker_ == nullptr || ranker_->same_pieces(rank); }

  // Probes at random, which soon ends if what is wanted is common, for no longer than a scan takes.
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

  // The best candidates in order. A position has at most two ranks, so twice the count suffices.
  CountedVector<Candidate> scan() {
    CountedVector<Candidate> best(budget_);
    Word worst_wanted = ~Word{0};
    const std::size_t wanted = 2 * selection_.count.value_or(0);
    const auto keep_best = [&] {
      std::ranges::sort(best, {}, [](Candidate one) { return std::pair(one.priority, one.rank); });
      if (wanted != 0 && best.size() > wanted) {
        best.resize(wanted);
        worst_wanted = best.back().priority - 1;  // of equals, the lower rank has come first
      }
    };
    const Word salt = mix(selection_.seed.value_or(0) + 1);
    const TableReader::Visitor visit = [&](Rank rank, Distance distance) {
      if (!in_range(distance)) return;
      const Word priority = selection_.seed ? mix(mix(rank + salt)) : kInfinite - distance;
      if (priority > worst_wanted || !has_pieces(rank)) return;
      if (wanted == 0 && std::exchange(worst_wanted, priority) != priority) best.clear();
      best.push_back({priority, rank, distance});
      if (best.size() == 2 * wanted) keep_best();
    };
    // A sparse table has far more ranks than entries, and is scanned in as few slices as a dense.
    const Rank slice = std::max(kRanksPerCheck, (range_.end - range_.begin) / 1024);
    for (Rank begin = range_.begin, end = 0; begin < range_.end; begin = end) {
      budget_.check();
      end = begin + std::min(slice, range_.end - begin);
      table_.scan(begin, end, visit);
    }
    keep_best();
    return best;
  }

  void take(Rank rank, Distance distance) {
    budget_.check();
    const std::vector<std::string> images = space_.notations(rank);
    const std::string& text =
        images[selection_.seed ? mix(*selection_.seed + rank) % images.size() : 0];
    std::unique_ptr<Puzzle> puzzle =
        parse(problem_of(model_).restate(text), {goal_, model_.kind(), model_.rules()});
    const Picture picture = puzzle->picture();
    if (seen_.contains(form_of(picture, true)) || !seen_.insert(form_of(picture, false)).second)
      return;
    held_.grow(kBytesPerPosition);
    taken_.push_back({std::move(puzzle), distance});
  }

  const Space& space_;
  TableReader& table_;
  const Ranker* ranker_;
  const Puzzle& model_;
  const std::string goal_ = problem_of(model_).restate(space_.spec().goal);
  const Selection& selection_;
  Ranker::Range range_;
  Budget budget_;
  Reservation held_;
  std::set<Form> seen_;
  std::vector<Selected> taken_;
};

// Where no exact table can be had: scrambles the goal and solves the result. A walk doubles back,
// so it is made longer after a position that is too easy, and shorter after one too hard.
std::vector<Selected> select_scrambled(const Solver& solver, const Problem& model,
                                       const Selection& selection, const Limits& limits) {
  constexpr unsigned kMostMisses = 1000, kLongestWalk = 10'000;
  Budget budget(limits);
  Reservation held(budget);
  SolveOptions options{.limits = limits};
  Job job(solver.engine(), options);
  std::mt19937_64 random(selection.seed.value_or(0));
  const bool any_length = selection.least <= 1 && selection.most == Selection().most;
  Distance walk = std::min(selection.least + (selection.most - selection.least) / 2,
                           std::min(selection.least, kLongestWalk) + 10);
  std::set<std::string> seen;
  std::vector<Selected> taken;
  for (unsigned misses = 0; taken.size() != selection.count; ++misses) {
    budget.check();
    if (misses == kMostMisses) {
      throw LimitError(say("no position fitted in {} tries; change --length or --count", misses));
    }
    // A move more or less, as the length may have to be even or odd.
    const Distance moves = any_length ? kInfinite : std::min(walk, kLongestWalk) + random() % 2;
    std::unique_ptr<Puzzle> puzzle = model.scramble(moves, random());
    const Result result = job.answer(problem_of(*puzzle), /*with_steps=*/false);
    if (result.limit) throw LimitError(*result.limit);
    if (result.length < selection.least) {
      walk += std::min(selection.least - result.length, 4U);
    } else if (result.length > selection.most) {
      walk -= std::min(result.length - selection.most, walk);
    } else if (seen.insert(puzzle->notation()).second) {
      held.grow(kBytesPerPosition);
      taken.push_back({std::move(puzzle), result.length});
      misses = 0;
    }
  }
  return taken;
}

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
