#include "store/unpacker.h"

#include <array>
#include <mutex>

namespace leapslide::store {
namespace {

class BlockUnpacker final : public Unpacker {
 public:
  BlockUnpacker(const StoredTable& table, std::span<std::uint8_t> values)
      : Unpacker(table.entry().blocks(), table.entry().block_bits),
        table_(table),
        whole_{values, {}, table.info().width} {}

 private:
  struct alignas(64) Reader {
    std::mutex mutex;
    std::optional<StoredTable> table;
  };

  void unpack(std::uint64_t block, std::atomic<bool>& ready) override {
    const std::lock_guard block_lock(block_locks_[block % block_locks_.size()]);
    if (ready) return;
    // There is a reader for each block lock, so one is always free. Taking the first one lets a
    // lone thread keep the directories that it has read.
    std::size_t free = 0;
    while (!readers_[free].mutex.try_lock()) free = (free + 1) % readers_.size();
    const std::lock_guard lock(readers_[free].mutex, std::adopt_lock);
    std::optional<StoredTable>& table = readers_[free].table;
    if (!table) table.emplace(table_);
    const unsigned bits = table_.entry().block_bits;
    table->unpack(block, whole_.part(block << bits, bit(bits)));
    ready = true;
  }

  const StoredTable table_;
  MutableSlice whole_;
  std::array<std::mutex, 16> block_locks_;
  std::array<Reader, 16> readers_;
};

}  // namespace

std::unique_ptr<Unpacker> make_unpacker(const StoredTable& table, std::span<std::uint8_t> values) {
  return std::make_unique<BlockUnpacker>(table, values);
}

}  // namespace leapslide::store
