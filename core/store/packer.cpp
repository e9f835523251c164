#include "store/packer.h"

#include "base/bits.h"
#include "base/parallel.h"
#include "store/bytes.h"
#include "store/digest.h"
#include "store/record.h"
#include "store/segment.h"

namespace leapslide::store {
namespace {

// Smaller blocks make a lookup quicker and the file larger.
constexpr unsigned kDenseBlockBits = 12, kSparseBlockBits = 8, kSegmentBits = 9;
static_assert(kSparseBlockBits + kSegmentBits >= kRunBits, "a segment holds whole runs");

std::vector<PackedBlock> pack_segment(const Entry& entry, Slice whole, std::uint64_t segment,
                                      unsigned threads, Digest& digest) {
  const unsigned run_bits = kRunBits - entry.block_bits;  // in blocks
  const std::uint64_t first_block = segment << entry.segment_bits;
  std::vector<PackedBlock> blocks(group_size(entry.blocks(), entry.segment_bits, segment));
  parallel_for(groups_of(blocks.size(), run_bits), threads, [&](std::size_t part, unsigned) {
    const std::uint64_t run = (first_block >> run_bits) + part;
    digest.add(run, whole.part(run << kRunBits, bit(kRunBits)));
    for (std::size_t done = 0; done < group_size(blocks.size(), run_bits, part); ++done) {
      const std::size_t row = (part << run_bits) + done;
      const std::uint64_t index = (first_block + row) << entry.block_bits;
      const Rank first = entry.info.sparse && index != 0 ? whole.ranks[index] : index;
      blocks[row] = {pack_block(whole.part(index, bit(entry.block_bits)), first), first};
    }
  });
  return blocks;
}

}  // namespace

Entry pack_table(const Table& table, unsigned threads,
                 const std::function<void(const Segment&, std::string_view)>& keep) {
  const std::uint64_t entries = table.sparse ? table.ranks.size() : table.size;
  const Slice whole{table.values.span().first(entries * table.width), table.ranks.span(),
                    table.width};
  Entry entry{{table.spec, table.census, table.size, table.sparse, table.width, entries},
              table.sparse ? kSparseBlockBits : kDenseBlockBits,
              kSegmentBits};
  Digest digest(entry.info);
  for (std::uint64_t segment = 0; segment < groups_of(entry.blocks(), kSegmentBits); ++segment) {
    const std::vector<PackedBlock> blocks = pack_segment(entry, whole, segment, threads, digest);
    const std::string directory = Directory::encode(blocks, table.sparse);
    std::string bytes = make_record(kSegmentMark, directory);
    for (const PackedBlock& block : blocks) bytes += block.bytes;
    entry.segments.push_back(
        {checksum(directory), static_cast<std::uint32_t>(bytes.size()), blocks.front().first});
    entry.info.stored_bytes += bytes.size();
    keep(entry.segments.back(), bytes);
  }
  entry.info.digest = digest.hex();
  entry.info.stored_bytes += encode_entry(entry).size();
  return entry;
}

}  // namespace leapslide::store
