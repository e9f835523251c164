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
  struct alignas(64) Desk {
    std::mutex mutex;
    std::optional<StoredTable> table;
  };

  void unpack(std::uint64_t block, std::atomic<bool>& ready) override {
    const std::lock_guard claim(claims_[block % claims_.size()]);
    if (ready) return;
    // The first desk that is free, so that a lone thread reads each directory once. There are as
    // many as claims, so one always comes free.
    std::size_t free = 0;
    while (!desks_[free].mutex.try_lock()) free = (free + 1) % desks_.size();
    const std::lock_guard lock(desks_[free].mutex, std::adopt_lock);
    std::optional<StoredTable>& table = desks_[free].table;
    if (!table) table.emplace(table_);
    const unsigned bits = table_.entry().block_bits;
    table->unpack(block, whole_.part(block << bits, bit(bits)));
    ready = true;
  }

  const StoredTable table_;
  MutableSlice whole_;
  std::array<std::mutex, 16> claims_;
  std::array<Desk, 16> desks_;
};

}  // namespace

std::unique_ptr<Unpacker> make_unpacker(const StoredTable& table, std::span<std::uint8_t> values) {
  return std::make_unique<BlockUnpacker>(table, values);
}

}  // namespace leapslide::store
