// Fetches the blocks of one table. Each is checked against its segment's directory, and that
// against the table's entry, so no block can pass for another.
#pragma once

#include "store/contents.h"
#include "store/entry.h"
#include "store/segment.h"

namespace leapslide::store {

// For one thread; each may have a copy. Throws DatabaseError on damage.
class StoredTable {
 public:
  StoredTable(const Contents& contents, std::string_view name);

  const Entry& entry() const { return entry_; }
  const TableInfo& info() const { return entry_.info; }

  // The block that covers `rank`. The table must have one.
  std::uint64_t block_of(Rank rank);
  RankRange cover(std::uint64_t block);
  // The bytes as stored, until the next call.
  std::string_view packed(std::uint64_t block);
  // Unpacks `block` and those after it until `out` is full.
  void unpack(std::uint64_t block, MutableSlice out);

  // A whole segment as stored, until the next call.
  std::string_view checked_segment(std::uint64_t segment);

  // Whether the checksums hold. These two throw only LimitError.
  bool intact(const Budget& budget);
  bool segment_intact(std::uint64_t segment, const Budget& budget);

  [[noreturn]] void fail() const { contents_.file.fail_damaged(entry_.info.spec.name); }

 private:
  struct OpenSegment {
    std::uint64_t index = ~std::uint64_t{0}, offset = 0;
    Directory directory;
  };
  const OpenSegment& open(std::uint64_t segment);
  std::size_t row_of(std::uint64_t block) const;

  const Contents& contents_;
  Entry entry_;
  std::vector<OpenSegment> open_;  // direct-mapped
  std::string buffer_;
};

}  // namespace leapslide::store
