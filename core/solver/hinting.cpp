// The part of a Job that judges each legal move.
#include "base/pacer.h"
#include "solver/job.h"
#include "solver/replay.h"

namespace leapslide {
namespace {

Effect effect_of(Distance before, const Result& after) {
  if (after.status == Status::kUnsolvable) return Effect::kFatal;
  if (after.status != Status::kSolved) return Effect::kUnknown;
  if (after.length == before) return Effect::kLevel;
  return after.length < before ? Effect::kCloser : Effect::kFurther;
}

void add_effort(Result& total, const Result& part) {
  if (part.source == Source::kSearch) total.source = Source::kSearch;
  if (part.limit) total.limit = part.limit;
  total.expanded += part.expanded;
  total.stored = std::max(total.stored, part.stored);
  total.memory = std::max(total.memory, part.memory);
}

}  // namespace

Hint Job::hint(const Puzzle& puzzle) {
  const std::vector<Move> moves = puzzle.legal_moves();
  // The moves are listed first, and the searches get the memory and the time that are left.
  const Reservation listed(budget_,
                           std::min(moves.size() * sizeof(Hint::Choice), budget_.memory_or(0)));
  Hint hint;
  hint.choices.reserve(moves.size());
  try {
    for (Pacer pacer(budget_); const Move move : moves) {
      pacer.spend(8);
      hint.choices.push_back({game_of(puzzle).step_of(move), Effect::kUnknown, 0});
    }
  } catch (const LimitError& error) {
    hint.result.limit = error.message;
    return hint;
  }
  std::vector<Move> known = takes_unproved_ ? engine_.plans.recall(puzzle) : std::vector<Move>();
  if (known.empty() ||
      (options_.known.size() < known.size() && is_solution(puzzle, options_.known)))
    known = options_.known;
  const Finding before = find(puzzle, {.proof_only = options_.proof_only, .known = known});
  hint.result = before.result;

  const Status status = before.result.status;
  // Nothing solvable follows an unsolvable position.
  if (status == Status::kUnsolvable) {
    for (Hint::Choice& choice : hint.choices) choice = {choice.step, Effect::kFatal, kInfinite};
  } else if (before.path && !before.path->empty() &&
             (takes_unproved_ || status == Status::kLimit)) {
    follow_plan(puzzle, *before.path, hint);
  } else if (status == Status::kSolved) {
    judge_moves(puzzle, before, hint);
  }
  return hint;
}

// No time is spent on the other moves. At a limit even the first is not called closer, since that
// is not proved and the user has asked for proof.
void Job::follow_plan(const Puzzle& puzzle, std::span<const Move> plan, Hint& hint) try {
  hint.result.steps = replay(puzzle, plan, /*keep_steps=*/true, budget_);
  if (hint.result.status == Status::kLimit) return;
  for (auto& [step, effect, distance] : hint.choices) {
    if (step.move != plan.front()) continue;
    effect = Effect::kCloser;
    distance = plan.size() - 1;
  }
  Puzzle next = puzzle;
  next.play(plan.front());
  engine_.plans.remember(next, plan.subspan(1));
} catch (const LimitError& error) {
  hint.result.limit = error.message;
}

void Job::judge_moves(const Puzzle& puzzle, const Finding& before, Hint& hint) try {
  for (auto& [step, effect, distance] : hint.choices) {
    budget_.check();
    const Result after = after_move(puzzle, before, step.move);
    effect = effect_of(before.result.length, after);
    distance = after.status == Status::kUnsolvable ? kInfinite : after.length;
    add_effort(hint.result, after);
  }
} catch (const LimitError& error) {
  hint.result.limit = error.message;
}

Result Job::after_move(const Puzzle& puzzle, const Finding& before, Move move) {
  const Distance length = before.result.length;
  if (before.path && !before.path->empty() && move == before.path->front()) {
    return {Status::kSolved, before.result.source, length - 1};
  }
  const std::unique_ptr<Puzzle> next = puzzle.clone();
  next->play(move);
  // Taking the move back is one way on, so a search need look only for shorter ones.
  const bool can_undo = before.path && next->clone()->play({move.to, move.from});
  return find(*next, {.proof_only = true, .ceiling = can_undo ? length + 1 : kInfinite}).result;
}

}  // namespace leapslide
