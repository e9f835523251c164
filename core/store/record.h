// Every LMDB value begins with a record: a mark, a size, a checksum and the bytes they describe.
// The mark lets a repair find the values when the tree that points to them is lost.
#pragma once

#include "store/file.h"

namespace leapslide::store {

inline constexpr std::string_view kEntryMark = "\x8cLSentry";
inline constexpr std::string_view kSegmentMark = "\x8cLSindex";
inline constexpr std::size_t kRecordHeader = 8 + 4 + 8;

std::string make_record(std::string_view mark, std::string_view content);

// The content of the record at `offset`, or nothing if it is damaged or has another mark.
std::optional<std::string> read_record(const File& file, std::uint64_t offset,
                                       std::string_view mark);

}  // namespace leapslide::store
