#include "frontier/chunk_store.h"

#include "base/message.h"

namespace leapslide {
namespace {

[[noreturn]] void fail_on_disk() {
  throw LimitError(say("the search ran out of memory, and could not use its file in $TMPDIR"));
}

}  // namespace

ChunkStore::Chunk ChunkStore::put(const Bytes& bytes) {
  std::unique_lock lock(mutex_);
  if (!free_.empty() || add_slab()) {
    Bytes* const place = free_.back();
    free_.pop_back();
    lock.unlock();
    *place = bytes;
    return {place, 0};
  }
  const std::uint64_t slot = take_slot();
  lock.unlock();
  if (!file_->write(slot * kChunkBytes, bytes)) fail_on_disk();
  return {nullptr, slot};
}

const ChunkStore::Bytes& ChunkStore::get(Chunk chunk, Bytes& buffer) const {
  if (chunk.in_memory != nullptr) return *chunk.in_memory;
  if (!file_->read(chunk.slot * kChunkBytes, buffer)) fail_on_disk();
  return buffer;
}

void ChunkStore::release(std::span<const Chunk> chunks) {
  const std::lock_guard lock(mutex_);
  for (const Chunk chunk : chunks)
    chunk.in_memory != nullptr ? free_.push_back(chunk.in_memory)
                               : free_slots_.push_back(chunk.slot);
}

// The slabs double, so that a small search stays small. A fifth of the memory is left for what the
// search cannot put on disk.
bool ChunkStore::add_slab() {
  constexpr std::uint64_t kLeast = 16 * kChunkBytes, kMost = 8 * os::kHugePage;
  std::uint64_t bytes = std::clamp(std::bit_floor(held_.bytes() / 4), kLeast, kMost);
  // A buffer of a good part of a huge page would take all of it.
  if (bytes < os::kHugePage || budget_.memory_left() < bytes + budget_.memory() / 5)
    bytes = std::min<std::uint64_t>(bytes, os::kHugePage / 8);
  if (budget_.memory_left() < bytes + budget_.memory() / 5) return false;
  held_.grow(bytes + bytes / kChunkBytes * 2 * sizeof(Chunk));
  for (Bytes& chunk : slabs_.emplace_back(bytes / kChunkBytes).span()) free_.push_back(&chunk);
  return true;
}

std::uint64_t ChunkStore::take_slot() {
  if (!free_slots_.empty()) {
    const std::uint64_t slot = free_slots_.back();
    free_slots_.pop_back();
    return slot;
  }
  if (!file_ && budget_.disk() != 0)
    most_slots_ = std::min(budget_.disk(), file_.emplace().free_bytes() / 2) / kChunkBytes;
  if (slots_ == most_slots_) {
    throw LimitError(
        say("the search needs more than {} of memory and {} of disk; raise --memory "
            "or --disk",
            readable_size(budget_.memory()), readable_size(slots_ * kChunkBytes)));
  }
  held_.grow(2 * sizeof(Chunk));
  return slots_++;
}

}  // namespace leapslide
