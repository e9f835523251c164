#include "frogs/rules.h"

#include <algorithm>

namespace leapslide::frogs {

Counts counts_of(const Row& row) {
  Counts counts;
  for (const Stone stone : row) counts.add(stone);
  return counts;
}

Row sorted_row(Counts counts) {
  Row row(counts.cells(), Stone::kGap);
  std::fill_n(row.begin(), counts.lefts, Stone::kLeft);
  std::fill_n(row.rbegin(), counts.rights, Stone::kRight);
  return row;
}

bool is_sorted(const Row& row) { return row == sorted_row(counts_of(row)); }

Row mirrored(const Row& row) {
  Row image(row.rbegin(), row.rend());
  for (Stone& stone : image) {
    if (stone != Stone::kGap) stone = opposite(stone);
  }
  return image;
}

Rules normal_rules(const Rules& rules, unsigned frogs) {
  return {.backward = rules.backward,
          .jump_any = rules.jump_any,
          .max_jump = std::clamp(rules.max_jump, 1U, std::max(frogs, 2U) - 1)};
}

std::size_t most_moves(Counts counts, const Rules& rules) {
  const std::size_t into_gap = 2 * (std::size_t{rules.max_jump} + 1);
  return std::min(counts.gaps * into_gap, std::size_t{2} * counts.frogs());
}

}  // namespace leapslide::frogs
