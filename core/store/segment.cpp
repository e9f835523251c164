#include "store/segment.h"

#include "store/bytes.h"
#include "store/record.h"

namespace leapslide::store {
namespace {

constexpr std::size_t kRowChecksumAt = 4, kRowFirstAt = 12;

constexpr std::size_t row_bytes(bool sparse) { return kRowFirstAt + (sparse ? sizeof(Rank) : 0); }

}  // namespace

std::string Directory::encode(std::span<const PackedBlock> blocks, bool sparse) {
  std::string out;
  std::uint32_t end = kRecordHeader + blocks.size() * row_bytes(sparse);
  for (const PackedBlock& block : blocks) {
    end += block.bytes.size();
    put_fixed(out, end);
    put_fixed(out, checksum(block.bytes));
    if (sparse) put_fixed(out, block.first);
  }
  return out;
}

Directory::Directory(std::string bytes, bool sparse)
    : bytes_(std::move(bytes)), row_bytes_(row_bytes(sparse)) {}

Directory::Row Directory::row(std::size_t block) const {
  const char* row = &bytes_[block * row_bytes_];
  const std::uint32_t begin =
      block == 0 ? kRecordHeader + bytes_.size() : load_fixed<std::uint32_t>(row - row_bytes_);
  return {begin, load_fixed<std::uint32_t>(row), load_fixed<std::uint64_t>(row + kRowChecksumAt)};
}

Rank Directory::first(std::size_t block) const {
  return load_fixed<Rank>(&bytes_[block * row_bytes_ + kRowFirstAt]);
}

std::size_t Directory::block_of(Rank rank) const {
  std::size_t block = 0;
  for (std::size_t left = size(); left > 1; left -= left / 2) {
    if (first(block + left / 2) <= rank) block += left / 2;
  }
  return block;
}

}  // namespace leapslide::store
