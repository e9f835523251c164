#pragma once

#include "store/stored_table.h"

namespace leapslide::store {

// A table whose `unpack_around` fills in one block at a time. It must be dense, with one-byte
// values.
Table make_lazy_table(StoredTable stored);

}  // namespace leapslide::store
