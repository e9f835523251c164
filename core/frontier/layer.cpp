#include "frontier/layer.h"

#include <utility>

namespace leapslide {

Layer::Layer(ChunkStore& store, const SetWalker& walker, unsigned part_bits)
    : store_(store),
      key_bytes_((walker.key_bits() + 7) / 8),
      member_words_(walker.member_bits() == 1 ? 0 : (walker.member_bits() + 63) / 64),
      part_bits_(part_bits),
      parts_(bit(part_bits)) {}

Layer::~Layer() {
  for (std::size_t part = 0; part < parts(); ++part) release(part);
}

void Layer::flush(std::size_t part, Page& page, Fill& fill) {
  if (fill == 0) return;
  std::memcpy(page.bytes.end() - sizeof fill, &fill, sizeof fill);
  const ChunkStore::Chunk chunk = store_.put(page.bytes);
  const std::lock_guard lock(mutex_);
  parts_[part].push_back(chunk);
  bytes_ += std::exchange(fill, 0);
}

void Layer::read(std::size_t part, SetWalker::Sets& buffer,
                 const std::function<void(std::span<const PositionSet>)>& visit) const {
  const auto key_mask = low_bits<DoubleWord>(8 * key_bytes_);
  buffer.resize(ChunkStore::kChunkBytes / key_bytes_);
  ChunkStore::Bytes from_disk;
  for (const ChunkStore::Chunk chunk : parts_[part]) {
    const ChunkStore::Bytes& bytes = store_.get(chunk, from_disk);
    Fill fill = 0;
    std::memcpy(&fill, bytes.end() - sizeof fill, sizeof fill);
    PositionSet* set = buffer.data();
    for (const char* in = bytes.data(); in < bytes.data() + fill; ++set) {
      DoubleWord key = 0;
      std::memcpy(&key, in, sizeof key);
      in += key_bytes_;
      const Word low = member_words_ > 0 ? take_sparse(in) : 1;
      *set = {key & key_mask, low | DoubleWord{member_words_ > 1 ? take_sparse(in) : 0} << 64};
    }
    visit({buffer.data(), set});
  }
}

void Layer::release(std::size_t part) {
  store_.release(parts_[part]);
  parts_[part] = {};
}

}  // namespace leapslide
