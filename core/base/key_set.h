// A hash set of keys whose width is known only at run time.
#pragma once

#include <algorithm>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/pacer.h"

namespace leapslide {

// Numbers its keys from 0 as they come, and keeps a few words of the caller's beside each.
// It grows within a budget, and never moves a key to another number. Const members may run on
// many threads at once.
class KeySet {
 public:
  using Index = std::uint32_t;
  static constexpr Index kAbsent = ~Index{0};

  KeySet(std::size_t key_words, std::size_t extra_words, Budget& budget, Index expected = 128);

  Index size() const { return size_; }
  std::uint64_t bytes() const { return held_.bytes(); }
  const Word* key(Index index) const { return &records_[index * stride_]; }
  const Word* extra(Index index) const { return key(index) + key_words_; }
  Word* extra(Index index) { return &records_[index * stride_ + key_words_]; }

  // Most keys are one word, which these take before they begin a loop.
  Word hash(const Word* key) const {
    Word mixed = mix(key[0]);
    for (std::size_t word = 1; word < key_words_; ++word) mixed = mix(mixed ^ key[word]);
    return mixed;
  }

  bool equal(const Word* one, const Word* other) const {
    if (one[0] != other[0]) return false;
    for (std::size_t word = 1; word < key_words_; ++word) {
      if (one[word] != other[word]) return false;
    }
    return true;
  }

  // Starts the fetch that a `find` of this hash will wait for.
  void prefetch_slot(Word hash) const { prefetch(&slots_[home(hash)]); }

  // Starts the fetch of the key in that slot. Call it a while after `prefetch_slot`.
  void prefetch_key(Word hash) const {
    const Word slot = slots_[home(hash)];
    prefetch((slot ^ hash) >> 32 == 0 ? key(static_cast<Index>(slot) - 1) : key(0));
  }

  // The first key with this hash that `matches(index)` accepts.
  template <class Matches>
  Index find_if(Word hash, const Matches& matches) const {
    for (std::size_t at = home(hash); slots_[at] != 0; at = (at + 1) & (slots_.size() - 1)) {
      const Index index = static_cast<Index>(slots_[at]) - 1;
      if ((slots_[at] ^ hash) >> 32 == 0 && matches(index)) return index;
    }
    return kAbsent;
  }
  Index find(const Word* wanted, Word hash) const {
    return find_if(hash, [&](Index index) { return equal(key(index), wanted); });
  }

  // Adds a key that is absent, with zero extra words. Throws LimitError, after which the set is
  // fit only to be destroyed.
  Index add(const Word* key, Word hash) {
    if (size_ == capacity_) [[unlikely]]
      reserve(capacity_ + capacity_ / 8 + std::uint64_t{128});
    Word* record = &records_[size_ * stride_];
    record[0] = key[0];
    for (std::size_t word = 1; word < key_words_; ++word) record[word] = key[word];
    place(slots_, (hash & ~low_bits(32)) | ++size_);
    return size_ - 1;
  }

  // Keeps the memory.
  void clear();

  // The key's number, and whether it was added just now.
  std::pair<Index, bool> insert(const Word* key, Word hash) {
    const Index found = find(key, hash);
    return found != kAbsent ? std::pair(found, false) : std::pair(add(key, hash), true);
  }

 private:
  std::size_t home(Word hash) const { return hash >> shift_; }
  void place(Buffer<Word>& slots, Word slot) const {
    std::size_t at = home(slot);
    while (slots[at] != 0) at = (at + 1) & (slots.size() - 1);
    slots[at] = slot;
  }
  void reserve(std::uint64_t capacity);

  std::size_t key_words_, stride_;
  unsigned shift_ = 64;  // 64 less the bits of a slot's number
  Pacer pacer_;
  Reservation held_;
  Buffer<Word> records_;
  // Each holds the hash's high half above the number plus one. The hash's top bits choose the
  // slot, so doubling the table walks both tables in order and never reads a key.
  Buffer<Word> slots_;
  Index size_ = 0, capacity_ = 0;
};

}  // namespace leapslide
