#include "solver/replay.h"

#include <algorithm>

#include "base/pacer.h"

namespace leapslide {

std::vector<Step> replay(const Puzzle& puzzle, std::span<const Move> path, bool keep_steps,
                         const Budget& budget) {
  constexpr std::uint64_t kInstant = 200'000;
  const std::uint64_t work = 1 + std::uint64_t{puzzle.rules().max_jump};  // cells read for a move
  Pacer pacer(work * path.size() <= kInstant ? unlimited_budget() : budget);
  const std::unique_ptr<Puzzle> board = puzzle.clone();
  std::vector<Step> steps;
  steps.reserve(keep_steps ? path.size() : 0);
  for (const Move move : path) {
    pacer.spend(work);
    std::optional<Step> step = board->play(move);
    if (!step) throw std::logic_error("a solution has an illegal move");
    if (keep_steps) steps.push_back(std::move(*step));
  }
  if (!board->at_goal()) throw std::logic_error("a solution does not reach the goal");
  return steps;
}

std::vector<Move> moves_of(std::span<const Step> steps) {
  std::vector<Move> moves(steps.size());
  std::ranges::transform(steps, moves.begin(), &Step::move);
  return moves;
}

bool is_solution(const Puzzle& puzzle, std::span<const Move> path) {
  Puzzle board = puzzle;
  return std::ranges::all_of(path, [&](Move move) { return board.play(move).has_value(); }) &&
         board.at_goal();
}

}  // namespace leapslide
