// Fills a dense table's values a block at a time, as a search first reads them.
#pragma once

#include "store/stored_table.h"

namespace leapslide::store {

// `values` has room for the whole table, and must outlive this.
std::unique_ptr<Unpacker> make_unpacker(const StoredTable& table, std::span<std::uint8_t> values);

}  // namespace leapslide::store
