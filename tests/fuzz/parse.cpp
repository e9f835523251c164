// Any bytes, as a puzzle and, after a \x01, as its goal: they are refused with an InputError, or
// they give a puzzle whose own notation reads back as the same puzzle.
#include <leapslide.h>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::string_view text = input.substr(0, input.find('\x01'));
  std::unique_ptr<leapslide::Puzzle> puzzle;
  try {
    puzzle = leapslide::parse(text, {.goal = input.substr(std::min(text.size() + 1, size))});
  } catch (const leapslide::InputError&) {
    return 0;
  }
  const std::string notation = puzzle->notation(), goal = puzzle->goal_notation();
  const auto again = leapslide::parse(notation, {.goal = goal, .kind = puzzle->kind()});
  if (again->notation() != notation || again->goal_notation() != goal) std::abort();
  return 0;
}
