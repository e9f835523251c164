// A line of written moves, which a family's reader takes words from.
#pragma once

#include <leapslide.h>

#include <span>

#include "text/characters.h"

namespace leapslide {

// One line may hold millions of moves, so only a window of it is in memory.
class MoveText {
 public:
  explicit MoveText(std::span<const std::string_view> filler) : filler_(filler) {}
  virtual ~MoveText() = default;

  // The next bytes of the line, narrowed: all of them, or more than any word takes.
  std::string_view rest() const { return rest_; }
  bool begins_with_any(ByteSet bytes) const { return !rest_.empty() && bytes(rest_.front()); }

  void skip(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    if (rest_.size() < kLookAhead) refill();
  }
  // Skips spaces, punctuation and the family's filler. False at the end of the line.
  bool skip_filler();

  // Skips `word`, in either case, if it comes next.
  bool take(std::string_view word) {
    const bool found = same_but_for_case(rest_.substr(0, word.size()), word);
    if (found) skip(word.size());
    return found;
  }
  template <class Words = std::initializer_list<std::string_view>>
  bool take_any(const Words& words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return take(word); });
  }
  // A row, column or stone. It is written from 1, and returned from 0.
  std::optional<Cell> take_coordinate();

 protected:
  static constexpr std::size_t kLookAhead = 4096;

  // Extends the window to kLookAhead bytes or the end of the line, and calls `show` with it.
  virtual void refill() = 0;
  void show(std::string_view window) { rest_ = window; }

 private:
  std::span<const std::string_view> filler_;
  std::string_view rest_;
};

}  // namespace leapslide
