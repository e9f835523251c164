#include "base/key_set.h"

#include <utility>

#include "base/message.h"

namespace leapslide {

KeySet::KeySet(std::size_t key_words, std::size_t extra_words, Budget& budget, Index expected)
    : key_words_(key_words), stride_(key_words + extra_words), pacer_(budget), held_(budget) {
  reserve(expected);
}

void KeySet::clear() {
  std::ranges::fill(slots_.span(), 0);
  std::fill_n(records_.data(), std::exchange(size_, 0) * stride_, 0);
}

// The capacity grows in small steps, so that a search can use nearly all of its memory.
void KeySet::reserve(std::uint64_t capacity) {
  if (capacity > bit(31)) throw LimitError(say("a search can hold at most {} positions", bit(31)));
  if (const std::uint64_t slots = std::bit_ceil(capacity * 3 / 2 + 512); slots > slots_.size()) {
    held_.grow(slots * sizeof(Word));
    Buffer<Word> larger(slots);
    shift_ = 64 - lowest(slots);
    for (const Word slot : slots_.span()) {
      pacer_.spend(1);
      if (slot != 0) place(larger, slot);
    }
    held_.resize(held_.bytes() - slots_.bytes());
    slots_ = std::move(larger);
  }
  held_.grow((capacity - capacity_) * stride_ * sizeof(Word));
  // The records get address space far ahead of need, since moving them splits their huge pages.
  if (capacity * stride_ > records_.size()) records_.grow(std::bit_ceil(2 * capacity * stride_));
  capacity_ = capacity;
}

}  // namespace leapslide
