// Sets of positions, packed in a few bytes each and divided into parts by the hash of their keys.
#pragma once

#include "base/sparse_word.h"
#include "frontier/chunk_store.h"
#include "frontier/set_walker.h"

namespace leapslide {

inline Word hash_of(DoubleWord key) { return mix(low_half(key) ^ mix(high_half(key))); }

class Layer {
 public:
  // It has 2 to the power of `part_bits` parts.
  Layer(ChunkStore& store, const SetWalker& walker, unsigned part_bits);
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
  ~Layer();

  unsigned part_bits() const { return part_bits_; }
  std::size_t parts() const { return parts_.size(); }
  // By the hash's low half, since a hash table goes by its high one.
  std::size_t part_of_hash(Word hash) const { return (hash & low_bits(32)) << part_bits_ >> 32; }
  // Of all that has been flushed.
  std::uint64_t bytes() const { return bytes_; }
  bool empty() const { return bytes_ == 0; }

  // One thread's unfinished chunk of one part. Each thread may write to any part at any time.
  struct Page {
    ChunkStore::Bytes bytes;
  };
  using Fill = std::uint16_t;  // apart from the pages, so that all of them stay in the cache
  void write(std::size_t part, Page& page, Fill& fill, const PositionSet& set) {
    fill = pack(set, &page.bytes[fill]) - page.bytes.data();
    if (fill > kFullPage) [[unlikely]]
      flush(part, page, fill);
  }
  void flush(std::size_t part, Page& page, Fill& fill);

  // Shows a part's sets in batches. `buffer` is the calling thread's.
  void read(std::size_t part, SetWalker::Sets& buffer,
            const std::function<void(std::span<const PositionSet>)>& visit) const;
  void release(std::size_t part);

 private:
  // A chunk ends with its fill. Packing writes whole words, and so past the end of a set.
  static constexpr std::size_t kFullPage =
      ChunkStore::kChunkBytes - sizeof(Fill) - sizeof(PositionSet) - 2;

  char* pack(const PositionSet& set, char* out) const {
    std::memcpy(out, &set.key, sizeof set.key);
    out += key_bytes_;
    if (member_words_ > 0) out = put_sparse(low_half(set.members), out);
    return member_words_ > 1 ? put_sparse(high_half(set.members), out) : out;
  }

  ChunkStore& store_;
  unsigned key_bytes_, member_words_, part_bits_;
  std::uint64_t bytes_ = 0;
  std::mutex mutex_;
  std::vector<std::vector<ChunkStore::Chunk>> parts_;
};

}  // namespace leapslide
