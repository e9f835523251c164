#pragma once

#include "store/block.h"

namespace leapslide::store {

// A zstd frame of exactly these bytes: as one wide value, they are packed without differences.
inline std::string frame(std::span<const std::uint8_t> bytes) {
  return pack_block({bytes, {}, static_cast<unsigned>(bytes.size())}, 0);
}

}  // namespace leapslide::store
