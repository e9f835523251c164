#include "store/reader.h"

#include <deque>

#include "base/bits.h"

namespace leapslide::store {
namespace {

// Direct-mapped. A slot gets its memory when first used, so a short query touches few pages.
class BlockCache {
 public:
  struct Slot {
    std::uint64_t tag;  // the block plus one; 0 for none
    std::uint8_t* values;
    Rank* ranks;
  };

  BlockCache(StoredTable stored, std::uint64_t bytes)
      : table(std::move(stored)), slots_(slots_within(bytes)), size_(slots_.size()) {}

  const Slot& get(std::uint64_t block) {
    Slot& slot = slots_[block < size_ ? block : block % size_];
    if (slot.tag != block + 1) [[unlikely]]
      fill(slot, block);
    return slot;
  }

  std::size_t size_of(std::uint64_t block) const {
    return group_size(table.info().entries, table.entry().block_bits, block);
  }

  StoredTable table;

 private:
  std::size_t slots_within(std::uint64_t bytes) const {
    const TableInfo& info = table.info();
    const std::uint64_t each = (info.width + (info.sparse ? sizeof(Rank) : 0))
                               << table.entry().block_bits;
    return std::max<std::uint64_t>(std::min(table.entry().blocks(), bytes / each), 1);
  }

  [[gnu::noinline]] void fill(Slot& slot, std::uint64_t block) {
    const TableInfo& info = table.info();
    if (slot.values == nullptr) {
      const MutableSlice fresh =
          memory_.emplace_back(bit(table.entry().block_bits), info.width, info.sparse).slice();
      slot = {0, fresh.values.data(), fresh.ranks.data()};
    }
    const std::size_t size = size_of(block);
    slot.tag = 0;  // damage may leave it half filled
    table.unpack(
        block,
        {{slot.values, size * info.width}, {slot.ranks, info.sparse ? size : 0}, info.width});
    slot.tag = block + 1;
  }

  Buffer<Slot> slots_;
  std::uint64_t size_;
  std::deque<SliceBuffer> memory_;
};

class DenseReader final : public TableReader {
 public:
  explicit DenseReader(BlockCache cache) : cache_(std::move(cache)) {}

  Distance at(Rank rank) override {
    const Entry& entry = cache_.table.entry();
    if (rank >= entry.info.size) [[unlikely]]
      cache_.table.fail();
    return read_value(cache_.get(rank >> entry.block_bits).values,
                      rank & (bit(entry.block_bits) - 1), entry.info.width);
  }

  void scan(Rank begin, Rank end, const Visitor& visit) override {
    end = std::min(end, cache_.table.info().size);
    for (Rank rank = begin; rank < end; ++rank) {
      if (const Distance distance = at(rank); distance != kInfinite) visit(rank, distance);
    }
  }

 private:
  BlockCache cache_;
};

class SparseReader final : public TableReader {
 public:
  explicit SparseReader(BlockCache cache) : cache_(std::move(cache)) {}

  Distance at(Rank rank) override {
    const TableInfo& info = cache_.table.info();
    if (rank >= info.size) cache_.table.fail();
    if (info.entries == 0) return kInfinite;
    const std::uint64_t block = cache_.table.block_of(rank);
    const BlockCache::Slot& slot = cache_.get(block);
    std::size_t index = 0;  // of the last rank that is not greater
    for (std::size_t left = cache_.size_of(block); left > 1; left -= left / 2) {
      index += slot.ranks[index + left / 2] <= rank ? left / 2 : 0;
    }
    return slot.ranks[index] == rank ? read_value(slot.values, index, info.width) : kInfinite;
  }

  void scan(Rank begin, Rank end, const Visitor& visit) override {
    StoredTable& table = cache_.table;
    if (table.info().entries == 0) return;
    for (std::uint64_t block = table.block_of(begin);
         block < table.entry().blocks() && table.cover(block).begin < end; ++block) {
      for (std::size_t index = 0; index < cache_.size_of(block); ++index) {
        const BlockCache::Slot& slot = cache_.get(block);  // `visit` may have evicted it
        const Rank rank = slot.ranks[index];
        if (rank < begin || rank >= end) continue;
        visit(rank, read_value(slot.values, index, table.info().width));
      }
    }
  }

 private:
  BlockCache cache_;
};

}  // namespace

std::unique_ptr<TableReader> make_reader(StoredTable table, std::uint64_t cache_bytes) {
  BlockCache cache(std::move(table), cache_bytes);
  if (cache.table.info().sparse) return std::make_unique<SparseReader>(std::move(cache));
  return std::make_unique<DenseReader>(std::move(cache));
}

}  // namespace leapslide::store
