// Keeps chunks of bytes in memory, and in a temporary file once the budget's memory is full.
#pragma once

#include <array>
#include <deque>
#include <mutex>

#include "base/budget.h"
#include "base/buffer.h"
#include "base/os.h"

namespace leapslide {

// Safe to share between threads. Throws LimitError once the budget's disk is full too.
class ChunkStore {
 public:
  static constexpr std::size_t kChunkBytes = 4096;
  using Bytes = std::array<char, kChunkBytes>;
  struct Chunk {
    Bytes* in_memory;    // or null
    std::uint64_t slot;  // in the file
  };

  explicit ChunkStore(Budget& budget) : budget_(budget), held_(budget) {}

  Chunk put(const Bytes& bytes);
  // The result may be `buffer`.
  const Bytes& get(Chunk chunk, Bytes& buffer) const;
  void release(std::span<const Chunk> chunks);

 private:
  bool add_slab();
  std::uint64_t take_slot();

  Budget& budget_;
  std::mutex mutex_;
  Reservation held_;
  std::deque<Buffer<Bytes>> slabs_;
  std::vector<Bytes*> free_;
  std::optional<os::ScratchFile> file_;
  std::uint64_t slots_ = 0, most_slots_ = 0;
  std::vector<std::uint64_t> free_slots_;
};

}  // namespace leapslide
