#include "store/record.h"

#include <xxhash.h>

#include "store/bytes.h"

namespace leapslide::store {
namespace {

// A damaged size must cost little time, and no more memory than a piece.
constexpr std::uint32_t kMaxContent = 64 << 20, kPiece = 1 << 20;

std::uint64_t checksum_in_pieces(const File& file, std::uint64_t offset, std::uint32_t size) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  if (!state) throw std::bad_alloc();
  XXH3_64bits_reset(state.get());
  std::string piece;
  for (std::uint32_t done = 0; done < size; done += kPiece) {
    file.read(offset + done, std::min(kPiece, size - done), piece);
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
  }
  return XXH3_64bits_digest(state.get());
}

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
  const std::uint64_t begin = offset + kRecordHeader;
  if (size > kPiece && checksum_in_pieces(file, begin, size) != expected) return std::nullopt;
  if (checksum(file.read(begin, size, bytes)) != expected) return std::nullopt;
  return bytes;
}

}  // namespace leapslide::store
