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
  // Threads seldom want blocks of the same desk at once.
  struct alignas(64) Desk {
    std::mutex mutex;
    std::optional<StoredTable> table;
  };

  void unpack(std::uint64_t block, std::atomic<bool>& ready) override {
    Desk& desk = desks_[block % desks_.size()];
    const std::lock_guard lock(desk.mutex);
    if (ready) return;
    if (!desk.table) desk.table.emplace(table_);
    const unsigned bits = table_.entry().block_bits;
    desk.table->unpack(block, whole_.part(block << bits, bit(bits)));
    ready = true;
  }

  const StoredTable table_;
  MutableSlice whole_;
  std::array<Desk, 16> desks_;
};

}  // namespace

std::unique_ptr<Unpacker> make_unpacker(const StoredTable& table, std::span<std::uint8_t> values) {
  return std::make_unique<BlockUnpacker>(table, values);
}

}  // namespace leapslide::store
