// A segment is one LMDB value: a directory, and then the blocks that it lists. Values this large
// fill LMDB's pages and keep its tree to a few of them.
#pragma once

#include "store/block.h"

namespace leapslide::store {

struct PackedBlock {
  std::string bytes;
  Rank first;  // where its cover begins
};

// Where the blocks of a segment are, and their checksums.
class Directory {
 public:
  struct Row {
    std::uint32_t begin, end;  // bytes from the start of the segment
    std::uint64_t checksum;
  };

  static std::string encode(std::span<const PackedBlock> blocks, bool sparse);

  Directory() = default;
  Directory(std::string bytes, bool sparse);

  std::size_t size() const { return bytes_.size() / row_bytes_; }
  Row row(std::size_t block) const;

  // These two are for sparse tables: where a block's cover begins, and which block covers a rank.
  Rank first(std::size_t block) const;
  std::size_t block_of(Rank rank) const;

 private:
  std::string bytes_;
  std::size_t row_bytes_ = 1;
};

}  // namespace leapslide::store
