// Where in a file each entry and each segment lies.
#pragma once

#include <map>

#include "base/budget.h"
#include "store/file.h"

namespace leapslide::store {

// The LMDB keys. A segment is known by its checksum, so no other bytes can pass for it.
std::string entry_key(std::string_view table);
// What the file has in its place: the same, unless the name is too long for a key.
std::string stored_key(std::string_view table);
// The value that stands for a table that was found damaged.
std::string damaged_entry(std::string_view table);
std::string segment_key(std::uint64_t checksum);

struct Contents {
  File file;
  std::map<std::string, std::uint64_t, std::less<>> offsets;  // by key
  bool sealed = false;  // they are LMDB's, and not what a search has found

  // Asks LMDB. Throws DatabaseError if the file is foreign or its tree cannot be trusted.
  static Contents read(const std::filesystem::path& path, const Budget& budget);
  // The same, but a damaged file of ours is searched for the records that are left.
  static Contents salvage(const std::filesystem::path& path, const Budget& budget);

  std::optional<std::uint64_t> find(std::string_view key) const;
  std::vector<std::string> tables(std::string_view prefix) const;
};

}  // namespace leapslide::store
