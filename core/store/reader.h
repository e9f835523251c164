// Random access to a stored table through a bounded cache of unpacked blocks.
#pragma once

#include "store/stored_table.h"

namespace leapslide::store {

std::unique_ptr<TableReader> make_reader(StoredTable table, std::uint64_t cache_bytes);

// In place of a cache, it and its clones share `unpacked`, which has an unpacker.
std::unique_ptr<TableReader> make_reader(StoredTable table, std::shared_ptr<const Table> unpacked);

}  // namespace leapslide::store
