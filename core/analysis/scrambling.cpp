#include "analysis/scrambling.h"

#include <random>
#include <set>

#include "base/message.h"
#include "solver/job.h"

namespace leapslide {

// A walk doubles back, so it is made longer after a position that is too easy, and shorter after
// one too hard.
std::vector<Selected> select_scrambled(const Solver& solver, const Puzzle& model,
                                       const Selection& selection, Budget& budget) {
  constexpr unsigned kMostMisses = 1000, kLongestWalk = 10'000;
  Reservation held(budget);
  const SolveOptions options{.proof_only = true};
  Job job(solver.engine(), options, budget);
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
    std::unique_ptr<Puzzle> puzzle = game_of(model).scramble(moves, random());
    const Result result = job.answer(*puzzle, /*with_steps=*/false);
    if (result.limit) throw LimitError(*result.limit);
    if (result.length < selection.least) {
      walk += std::min(selection.least - result.length, 4U);
    } else if (result.length > selection.most) {
      walk -= std::min(result.length - selection.most, walk);
    } else if (seen.insert(puzzle->notation()).second) {
      held.grow(Selected::kBytes);
      taken.push_back({std::move(puzzle), result.length});
      misses = 0;
    }
  }
  return taken;
}

}  // namespace leapslide
