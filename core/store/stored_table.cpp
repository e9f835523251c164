#include "store/stored_table.h"

#include "base/bits.h"
#include "store/bytes.h"
#include "store/record.h"

namespace leapslide::store {
namespace {

constexpr std::size_t kOpenSegments = 64;

Entry read_entry(const Contents& contents, std::string_view name) {
  const std::optional<std::uint64_t> offset = contents.find(entry_key(name));
  const auto content = offset ? read_record(contents.file, *offset, kEntryMark) : std::nullopt;
  std::optional<Entry> entry = content ? decode_entry(*content) : std::nullopt;
  if (!entry || entry->info.spec.name != name) contents.file.fail_damaged(name);
  return *std::move(entry);
}

}  // namespace

StoredTable::StoredTable(const Contents& contents, std::string_view name)
    : contents_(contents),
      entry_(read_entry(contents, name)),
      open_(std::min<std::size_t>(entry_.segments.size(), kOpenSegments)) {}

const StoredTable::OpenSegment& StoredTable::open(std::uint64_t segment) {
  OpenSegment& slot = open_[segment % kOpenSegments];
  if (slot.index == segment) return slot;
  const std::uint64_t expected = entry_.segments[segment].checksum;
  const std::optional<std::uint64_t> offset = contents_.find(segment_key(expected));
  auto content = offset ? read_record(contents_.file, *offset, kSegmentMark) : std::nullopt;
  if (!content || checksum(*content) != expected) fail();
  Directory directory(*std::move(content), info().sparse);
  if (directory.size() != group_size(entry_.blocks(), entry_.segment_bits, segment)) fail();
  if (info().sparse && directory.first(0) != entry_.segments[segment].first) fail();
  return slot = {segment, *offset, std::move(directory)};
}

std::size_t StoredTable::row_of(std::uint64_t block) const {
  return block & low_bits(entry_.segment_bits);
}

std::uint64_t StoredTable::block_of(Rank rank) {
  if (!info().sparse) return rank >> entry_.block_bits;
  const auto after = std::partition_point(entry_.segments.begin(), entry_.segments.end(),
                                          [&](const Segment& one) { return one.first <= rank; });
  const std::uint64_t segment = after - entry_.segments.begin() - 1;
  return (segment << entry_.segment_bits) + open(segment).directory.block_of(rank);
}

RankRange StoredTable::cover(std::uint64_t block) {
  const auto begin_of = [&](std::uint64_t index) {
    if (index == entry_.blocks()) return info().size;
    if (!info().sparse) return index << entry_.block_bits;
    const std::uint64_t segment = index >> entry_.segment_bits;
    if (row_of(index) == 0) return entry_.segments[segment].first;
    return open(segment).directory.first(row_of(index));
  };
  return {begin_of(block), std::min(begin_of(block + 1), info().size)};
}

std::string_view StoredTable::packed(std::uint64_t block) {
  const OpenSegment& segment = open(block >> entry_.segment_bits);
  const Directory::Row row = segment.directory.row(row_of(block));
  constexpr std::uint32_t kMaxBlockBytes = 16 << kRunBits;
  if (row.end - row.begin > kMaxBlockBytes) fail();
  contents_.file.read(segment.offset + row.begin, row.end - row.begin, buffer_);
  if (checksum(buffer_) != row.checksum) fail();
  return buffer_;
}

std::string_view StoredTable::checked_segment(std::uint64_t segment) {
  const OpenSegment& opened = open(segment);
  const std::string_view bytes =
      contents_.file.read(opened.offset, entry_.segments[segment].bytes, buffer_);
  for (std::size_t index = 0; index < opened.directory.size(); ++index) {
    const Directory::Row row = opened.directory.row(index);
    if (row.begin > row.end || row.end > bytes.size()) fail();
    if (checksum(bytes.substr(row.begin, row.end - row.begin)) != row.checksum) fail();
  }
  return bytes;
}

bool StoredTable::intact(const Budget& budget) {
  for (std::uint64_t segment = 0; segment < entry_.segments.size(); ++segment) {
    if (!segment_intact(segment, budget)) return false;
  }
  return true;
}

bool StoredTable::segment_intact(std::uint64_t segment, const Budget& budget) try {
  const std::size_t rows = open(segment).directory.size();
  for (std::size_t row = 0; row < rows; ++row) {
    budget.check();
    packed((segment << entry_.segment_bits) + row);
  }
  return true;
} catch (const DatabaseError&) {
  return false;
}

void StoredTable::unpack(std::uint64_t block, MutableSlice out) {
  const std::uint64_t step = bit(entry_.block_bits);
  for (std::uint64_t done = 0; done < out.size(); done += step, ++block) {
    const RankRange covered = cover(block);
    if (!unpack_block(packed(block), covered, out.part(done, step))) fail();
  }
}

}  // namespace leapslide::store
