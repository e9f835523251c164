#include "store/record.h"

#include "store/bytes.h"

namespace leapslide::store {
namespace {

// So that a damaged size cannot make a reader claim gigabytes.
constexpr std::uint32_t kMaxContent = 64 << 20;

}  // namespace

std::string make_record(std::string_view mark, std::string_view content) {
  std::string record(mark);
  put_fixed<std::uint32_t>(record, content.size());
  put_fixed(record, checksum(content));
  record += content;
  return record;
}

std::optional<std::string> read_record(const File& file, std::uint64_t offset,
                                       std::string_view mark) {
  std::string bytes;
  Parser header(file.read(offset, kRecordHeader, bytes));
  const bool marked = header.take(mark.size()) == mark;
  const auto size = header.fixed<std::uint32_t>();
  const auto expected = header.fixed<std::uint64_t>();
  if (!header.finished() || !marked || size > kMaxContent) return std::nullopt;
  if (checksum(file.read(offset + kRecordHeader, size, bytes)) != expected) return std::nullopt;
  return bytes;
}

}  // namespace leapslide::store
