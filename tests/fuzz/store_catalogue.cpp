// The decoders of entries and directories, and the reader that trusts them. The input gets right
// checksums here, since the fuzzer would otherwise never pass them.
#include <fcntl.h>
#include <fuzzer/FuzzedDataProvider.h>
#include <sys/mman.h>
#include <unistd.h>

#include "store/bytes.h"
#include "store/reader.h"
#include "store/record.h"
#include "tests/fuzz/frame.h"

using namespace leapslide;
using namespace leapslide::store;

namespace {

// Well formed and small, but not always consistent.
Entry invent_entry(FuzzedDataProvider& input) {
  const auto up_to = [&](unsigned most) { return input.ConsumeIntegralInRange(0U, most); };
  Entry entry{
      {.size = up_to(255), .sparse = input.ConsumeBool(), .width = up_to(4), .entries = up_to(255)},
      up_to(20),
      up_to(24)};
  for (unsigned left = up_to(4); left != 0; --left) entry.segments.push_back({.first = up_to(255)});
  return entry;
}

std::vector<PackedBlock> invent_blocks(FuzzedDataProvider& input) {
  std::vector<PackedBlock> blocks(input.ConsumeIntegralInRange(0, 8));
  for (PackedBlock& block : blocks) {
    const auto plain = input.ConsumeBytes<std::uint8_t>(input.ConsumeIntegral<std::uint8_t>());
    block = {frame(plain), input.ConsumeIntegral<std::uint8_t>()};
  }
  return blocks;
}

Contents invent_file(Entry entry, FuzzedDataProvider& input) {
  static const int memory = memfd_create("database", 0);
  Contents contents{File("/proc/self/fd/" + std::to_string(memory), O_RDWR | O_TRUNC, "database")};
  const auto append = [&](const std::string& key, const std::string& value) {
    contents.offsets[key] = contents.file.size();
    contents.file.write(contents.file.size(), value);
  };
  for (Segment& segment : entry.segments) {
    const std::vector<PackedBlock> blocks = invent_blocks(input);
    const std::string directory = input.ConsumeBool()
                                      ? input.ConsumeRandomLengthString()
                                      : Directory::encode(blocks, entry.info.sparse);
    std::string value = make_record(kSegmentMark, directory);
    for (const PackedBlock& block : blocks) value += block.bytes;
    segment.checksum = checksum(directory);
    append(segment_key(segment.checksum), value);
  }
  append(entry_key(entry.info.spec.name), make_record(kEntryMark, encode_entry(entry)));
  return contents;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  FuzzedDataProvider input(data, size);
  const std::optional<Entry> entry = decode_entry(
      input.ConsumeBool() ? input.ConsumeRandomLengthString() : encode_entry(invent_entry(input)));
  if (!entry) return 0;
  const std::string encoded = encode_entry(*entry);
  if (encode_entry(decode_entry(encoded).value()) != encoded) std::abort();

  const Contents contents = invent_file(*entry, input);
  const auto reader =
      make_reader({contents, entry->info.spec.name}, input.ConsumeIntegral<std::uint8_t>());
  reader->at(input.ConsumeIntegralInRange<Rank>(0, entry->info.size));
  reader->scan({0, 1000}, [&](const TablePart& part) {
    part.for_each([&](Rank rank, Distance) {
      if (rank >= entry->info.size) std::abort();
    });
  });
  return 0;
} catch (const DatabaseError&) {
  return 0;
}
