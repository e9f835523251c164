// Cuts a table into blocks and segments.
#pragma once

#include "store/entry.h"

namespace leapslide::store {

// Hands each segment to `keep` as soon as it is packed, and returns the entry that lists them.
Entry pack_table(const Table& table, unsigned threads,
                 const std::function<void(const Segment&, std::string_view bytes)>& keep);

}  // namespace leapslide::store
