#include "store/entry.h"

#include "store/bytes.h"

namespace leapslide::store {
namespace {

constexpr unsigned kMaxSegmentBits = 20;

bool consistent(const Entry& entry) {
  const TableInfo& info = entry.info;
  if (info.width != 1 && info.width != 2 && info.width != 4) return false;
  if (info.sparse ? info.entries > info.size : info.entries != info.size) return false;
  if (entry.block_bits > kRunBits || entry.segment_bits > kMaxSegmentBits) return false;
  if (entry.segments.size() != groups_of(entry.blocks(), entry.segment_bits)) return false;
  const auto out_of_order = [](const Segment& a, const Segment& b) { return a.first >= b.first; };
  return entry.segments.empty() ||
         (entry.segments.front().first == 0 && entry.segments.back().first < info.size &&
          std::adjacent_find(entry.segments.begin(), entry.segments.end(), out_of_order) ==
              entry.segments.end());
}

}  // namespace

std::string encode_entry(const Entry& entry) {
  const TableInfo& info = entry.info;
  const TableSpec& spec = info.spec;
  std::string out;
  for (const std::string* text :
       {&spec.name, &spec.family, &spec.rules, &spec.goal, &spec.metric, &info.digest}) {
    put_text(out, *text);
  }
  for (const unsigned byte : {unsigned{spec.exact}, unsigned{info.sparse}, info.width,
                              entry.block_bits, entry.segment_bits}) {
    put_fixed<std::uint8_t>(out, byte);
  }
  for (const std::uint64_t count : {info.size, info.entries, info.census.positions}) {
    put_varint(out, count);
  }
  put_varint(out, info.census.by_distance.size());
  for (const std::uint64_t count : info.census.by_distance) put_varint(out, count);
  put_varint(out, entry.segments.size());
  for (const Segment& segment : entry.segments) {
    put_fixed(out, segment.checksum);
    put_fixed(out, segment.bytes);
    put_fixed(out, segment.first);
  }
  return out;
}

std::optional<Entry> decode_entry(std::string_view bytes) {
  Entry entry;
  TableInfo& info = entry.info;
  TableSpec& spec = info.spec;
  Parser in(bytes);
  for (std::string* text :
       {&spec.name, &spec.family, &spec.rules, &spec.goal, &spec.metric, &info.digest}) {
    *text = in.text();
  }
  for (bool* flag : {&spec.exact, &info.sparse}) *flag = in.fixed<std::uint8_t>() != 0;
  for (unsigned* byte : {&info.width, &entry.block_bits, &entry.segment_bits}) {
    *byte = in.fixed<std::uint8_t>();
  }
  for (std::uint64_t* count : {&info.size, &info.entries, &info.census.positions}) {
    *count = in.varint();
  }
  for (std::uint64_t left = in.varint(); left != 0 && !in.failed(); --left) {
    info.census.by_distance.push_back(in.varint());
  }
  for (std::uint64_t left = in.varint(); left != 0 && !in.failed(); --left) {
    entry.segments.push_back(
        {in.fixed<std::uint64_t>(), in.fixed<std::uint32_t>(), in.fixed<Rank>()});
    info.stored_bytes += entry.segments.back().bytes;
  }
  info.stored_bytes += bytes.size();
  if (!in.finished() || !consistent(entry)) return std::nullopt;
  return entry;
}

}  // namespace leapslide::store
