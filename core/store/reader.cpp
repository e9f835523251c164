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
  std::uint64_t slots_within(std::uint64_t bytes) const {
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

// A scan bypasses the cache, since it reads each block only once.
class StoredReader : public TableReader {
 public:
  StoredReader(StoredTable table, std::uint64_t cache_bytes)
      : cache_(std::move(table), cache_bytes), cache_bytes_(cache_bytes) {}

  std::unique_ptr<TableReader> clone() const override {
    return make_reader(cache_.table, cache_bytes_);
  }

  void scan(RankRange range, const Visitor& visit) override {
    StoredTable& table = cache_.table;
    const TableInfo& info = table.info();
    if (info.entries == 0) return;
    SliceBuffer buffer(bit(table.entry().block_bits), info.width, info.sparse);
    for (std::uint64_t block = table.block_of(range.begin); block < table.entry().blocks();
         ++block) {
      const Rank first = table.cover(block).begin;
      if (first >= range.end) return;
      const MutableSlice slice = buffer.slice().part(0, cache_.size_of(block));
      table.unpack(block, slice);
      visit(TablePart{slice.values, slice.ranks, slice.width, first}.within(range));
    }
  }

  Rank skip(Rank rank, std::uint64_t values) override {
    StoredTable& table = cache_.table;
    if (table.info().entries == 0) return table.info().size;
    const std::uint64_t block = table.block_of(rank) + groups_of(values, table.entry().block_bits);
    return block < table.entry().blocks() ? table.cover(block).begin : table.info().size;
  }

 protected:
  BlockCache cache_;

 private:
  std::uint64_t cache_bytes_;
};

class DenseReader final : public StoredReader {
 public:
  using StoredReader::StoredReader;

  Distance at(Rank rank) override {
    const Entry& entry = cache_.table.entry();
    if (rank >= entry.info.size) [[unlikely]]
      cache_.table.fail();
    return read_value(cache_.get(rank >> entry.block_bits).values,
                      rank & (bit(entry.block_bits) - 1), entry.info.width);
  }
};

class SharingReader final : public StoredReader {
 public:
  SharingReader(StoredTable table, std::shared_ptr<const Table> unpacked)
      : StoredReader(std::move(table), 0), unpacked_(std::move(unpacked)) {}

  std::unique_ptr<TableReader> clone() const override {
    return make_reader(cache_.table, unpacked_);
  }

  Distance at(Rank rank) override {
    if (rank >= unpacked_->size) [[unlikely]]
      cache_.table.fail();
    unpacked_->unpacker->need(rank);
    return read_value(unpacked_->values.data(), rank, unpacked_->width);
  }

 private:
  std::shared_ptr<const Table> unpacked_;
};

class SparseReader final : public StoredReader {
 public:
  using StoredReader::StoredReader;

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
};

}  // namespace

std::unique_ptr<TableReader> make_reader(StoredTable table, std::uint64_t cache_bytes) {
  if (table.info().sparse) return std::make_unique<SparseReader>(std::move(table), cache_bytes);
  return std::make_unique<DenseReader>(std::move(table), cache_bytes);
}

std::unique_ptr<TableReader> make_reader(StoredTable table, std::shared_ptr<const Table> unpacked) {
  return std::make_unique<SharingReader>(std::move(table), std::move(unpacked));
}

}  // namespace leapslide::store
