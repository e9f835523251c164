#include "frogs/bounds/tally.h"

namespace leapslide::frogs {
namespace {

// How many more frogs like `frog` than in the goal have yet to pass a place, going forward.
std::int64_t surplus(Stone frog, Counts here, Counts in_goal) {
  const std::int64_t more_before = std::int64_t{here.of(frog)} - in_goal.of(frog);
  return frog == Stone::kRight ? more_before : -more_before;
}

std::int64_t divided_up(std::int64_t amount, std::int64_t each) {
  return each == 1 ? amount : (amount + each - 1) / each;
}

}  // namespace

Goal::Goal(const Row& row) : row_(row), before_(row.size() + 1) {
  for (Cell cell = 0; cell < row.size(); ++cell) {
    before_[cell + 1] = before_[cell];
    before_[cell + 1].add(row[cell]);
    cells_[static_cast<unsigned>(row[cell])].push_back(cell);
  }
}

Tally Tally::of(const PackedRow& row, const Goal& goal) {
  Tally tally;
  Counts before;
  for (Cell cell = 0; cell < goal.row().size(); ++cell) {
    const Stone stone = row[cell];
    tally.misplaced +=
        static_cast<int>(stone != Stone::kGap) & static_cast<int>(stone != goal.row()[cell]);
    tally.travel.add(surplus(Stone::kRight, before, goal.before(cell)));
    tally.travel.add(surplus(Stone::kLeft, before, goal.before(cell)));
    before.add(stone);
  }
  row.for_each(Stone::kLeft, [&](Counts here) {
    tally.crossings.add(surplus(Stone::kRight, here, goal.place_of(Stone::kLeft, here.lefts)));
  });
  return tally;
}

Tally Tally::after(const PackedRow& row, const Goal& goal, Move move, Counts gap) const {
  const Stone frog = row[move.from];
  const bool rightward = move.from < move.to;
  const int by = rightward == (frog == Stone::kRight) ? -1 : 1;
  Tally tally = *this;
  tally.misplaced += (goal.row()[move.from] == frog) - (goal.row()[move.to] == frog);

  // Walks from the gap to the frog, over each cell border and each frog that the move passes.
  Counts here = gap;
  here.gaps += !rightward;
  for (;;) {
    const Cell border = here.cells(), cell = border - rightward;
    tally.travel.change(surplus(frog, here, goal.before(border)), by);
    if (cell == move.from) return tally;
    const Stone jumped = row[cell];
    if (jumped != frog) {
      const Counts in_goal = goal.place_of(jumped, here.of(jumped) - rightward);
      tally.crossings.change(surplus(frog, here, in_goal), by);
    }
    here.of(jumped) += rightward ? -1 : 1;
  }
}

std::int64_t Tally::fewest_moves(const Rules& rules) const {
  const std::int64_t longest = std::int64_t{rules.max_jump} + 1;
  return std::max({divided_up(std::abs(balance()), rules.jump_any ? longest : 1),
                   divided_up(crossings.total, rules.max_jump), divided_up(travel.total, longest)});
}

}  // namespace leapslide::frogs
