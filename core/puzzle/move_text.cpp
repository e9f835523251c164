#include "puzzle/move_text.h"

#include <charconv>

namespace leapslide {

bool MoveText::skip_filler() {
  while (take_any({" ", "\t", "\v", "\f", ",", ";", ":", "移动"}) || take_any(filler_)) continue;
  return !rest_.empty();
}

std::optional<Cell> MoveText::take_coordinate() {
  skip_filler();
  Cell number = 0;
  skip(std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr - rest_.data());
  return number == 0 ? std::nullopt : std::optional(number - 1);
}

}  // namespace leapslide
