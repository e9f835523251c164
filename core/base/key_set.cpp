#include "base/key_set.h"

#include "base/message.h"

namespace leapslide {

KeySet::KeySet(std::size_t key_words, std::size_t extra_words, Budget& budget)
    : key_words_(key_words),
      stride_(key_words + extra_words),
      held_(budget, bit(64 - shift_) * sizeof(Word)),
      slots_(bit(64 - shift_)) {}

void KeySet::grow() {
  // The records grow in small steps, so that a search can use nearly all of its memory.
  const std::uint64_t capacity = capacity_ + std::max<std::uint64_t>(capacity_ / 8, 128);
  if (capacity > bit(31)) throw LimitError(say("a search can hold at most {} positions", bit(31)));
  if (capacity * 8 > slots_.size() * 5) {
    held_.grow(2 * slots_.bytes());
    Buffer<Word> doubled(2 * slots_.size());
    --shift_;
    for (const Word slot : slots_.span()) {
      if (slot != 0) place(doubled, slot);
    }
    held_.resize(held_.bytes() - slots_.bytes());
    slots_ = std::move(doubled);
  }
  held_.grow((capacity - capacity_) * stride_ * sizeof(Word));
  // Address space is taken well ahead, as each move of it splits huge pages.
  if (capacity * stride_ > records_.size()) records_.grow(std::bit_ceil(2 * capacity * stride_));
  capacity_ = capacity;
}

}  // namespace leapslide
