// LMDB has no checksums, and a damaged page can crash it. So a finished file gets a seal, in a
// part of the first page that LMDB leaves unused, and LMDB opens only what the seal vouches for.
#pragma once

#include "base/budget.h"
#include "store/file.h"

namespace leapslide::store {

inline constexpr std::uint32_t kFormatVersion = 1;

struct Extent {
  std::uint64_t offset, size;
};

struct Seal {
  std::uint64_t first_value;    // the offset of the value of the first key
  std::uint64_t file_checksum;  // of everything after the seal
};

// `values` are the places of LMDB's values in the order of their keys, `page` its page size.
void write_seal(const File& file, std::uint64_t page, const std::vector<Extent>& values,
                const Budget& budget);

// Whether the file once had a seal, whatever has happened to it since.
bool is_marked(const File& file);

// The seal, if the file's size and LMDB's own pages agree with it.
// Throws DatabaseError if the format is newer than this program.
std::optional<Seal> check_seal(const File& file, const Budget& budget);

// Whether every byte, the unused ones included, is as it was written.
bool is_unchanged(const File& file, const Budget& budget);

}  // namespace leapslide::store
