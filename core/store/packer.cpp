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

constexpr unsigned block_bits(bool sparse) { return sparse ? kSparseBlockBits : kDenseBlockBits; }

// The seal has room to list the tree of a few ten thousand segments, so a huge table gets larger
// ones.
constexpr unsigned segment_bits(std::uint64_t blocks) {
  constexpr std::uint64_t kMostSegments = 1 << 14;
  return std::max<unsigned>(kSegmentBits, std::bit_width(blocks / kMostSegments));
}

}  // namespace

std::string pack_run(std::uint64_t run, Slice slice) {
  const bool sparse = !slice.ranks.empty();
  const std::uint64_t step = bit(block_bits(sparse));
  std::string packed;
  put_text(packed, Digest::of_run(slice));
  for (std::uint64_t done = 0; done < slice.size(); done += step) {
    const std::uint64_t index = (run << kRunBits) + done;
    const Rank first = sparse && index != 0 ? slice.ranks[done] : index;
    put_text(packed, pack_block(slice.part(done, step), first));
    put_varint(packed, first);
  }
  return packed;
}

RunSource runs_of(Slice whole, unsigned threads) {
  return [whole, threads, ready = std::vector<std::string>(std::max(32U, 4 * threads)),
          next = std::uint64_t{0}]() mutable {
    if (next % ready.size() == 0) {
      const std::uint64_t left = groups_of(whole.size(), kRunBits) - next;
      parallel_for(
          std::min<std::uint64_t>(ready.size(), left), threads, [&](std::size_t part, unsigned) {
            ready[part] =
                pack_run(next + part, whole.part((next + part) << kRunBits, bit(kRunBits)));
          });
    }
    return std::move(ready[next++ % ready.size()]);
  };
}

Entry pack_table(const TableInfo& info, const RunSource& next_run,
                 const std::function<void(const Segment&, std::string_view)>& keep) {
  Entry entry{info, block_bits(info.sparse)};
  entry.segment_bits = segment_bits(entry.blocks());
  Digest digest(info);
  std::uint64_t run = 0;
  for (std::uint64_t segment = 0; segment < groups_of(entry.blocks(), entry.segment_bits);
       ++segment) {
    std::vector<PackedBlock> blocks;
    while (blocks.size() < group_size(entry.blocks(), entry.segment_bits, segment)) {
      const std::string packed = next_run();
      Parser in(packed);
      digest.add(run++, in.text());
      while (!in.finished()) {
        blocks.push_back({std::string(in.text()), in.varint()});
        if (in.failed()) throw std::logic_error("a packed run is malformed");
      }
    }
    const std::string directory = Directory::encode(blocks, info.sparse);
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
