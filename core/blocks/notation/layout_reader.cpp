#include "base/message.h"
#include "blocks/notation/codes.h"
#include "blocks/notation/reading.h"

namespace leapslide::blocks {

Match recognise(const Text& text) {
  if (text.is_object() || !text.flat()) return Match::kSure;
  const std::string_view body = text.body();
  const std::size_t words = std::ranges::count(body, ' ') + 1;
  if (words == kHuarongCells || count_characters(body) == kHuarongCells + words - 1) {
    return Match::kMaybe;
  }
  return looks_like_code(body) ? Match::kMaybe : Match::kNo;
}

Layout read_layout(const Text& text, std::string_view goal, std::vector<Message>& notes) {
  if (!text.spaced() && goal.empty() && recognise(text) == Match::kNo) {
    throw InputError(
        say("{} is not a known name or notation; a board needs / between its "
            "rows unless it has 20 cells, and this has {}",
            excerpt(text.body()), count_characters(text.body())));
  }
  Layout layout = [&] {
    if (text.is_object()) return read_object(text.body());
    if (!text.flat() || !looks_like_code(text.body())) return read_board(text, notes);
    Layout coded = read_code(text.body());
    // So short a code may as well be a slip of the hand.
    if (text.body().size() < 5)
      notes.push_back(say("{} was read as the hex code of {}", text.body(), write_board(coded)));
    return coded;
  }();
  if (!goal.empty()) {
    read_goal(Text(goal), layout);
  } else if (layout.blocks.empty() || layout.blocks[0].goal == 0) {
    set_default_goal(layout);
  }
  return layout;
}

}  // namespace leapslide::blocks
