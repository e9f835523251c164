// Finds tables without LMDB's tree, by the marks of their records.
#pragma once

#include "store/contents.h"

namespace leapslide::store {

// Calls `found` with the offset and the content of each sound record that has this mark.
void find_records(const File& file, std::string_view mark, const Budget& budget,
                  const std::function<void(std::uint64_t, std::string_view)>& found);

// Fills `contents.offsets`. LMDB leaves stale copies of records in freed pages, with or without
// the blocks that followed them, so of several copies this takes one whose blocks are all sound.
void find_tables(Contents& contents, const Budget& budget);

}  // namespace leapslide::store
