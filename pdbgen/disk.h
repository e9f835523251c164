// Whether the disk has room for a table's checkpoint and for the database's next version.
#pragma once

#include "retrograde/sizing.h"
#include "store/writer.h"

namespace leapslide::pdbgen {

// How well a table packs is known only once it is made. So this throws DatabaseError only if what
// is certain to be written cannot fit, and warns if the forecast does not. `writer` is open on
// `database`, and will copy `kept_bytes` of old tables.
void require_disk(const Space& space, const Sizing& sizing, std::uint64_t memory,
                  const std::filesystem::path& database, const Writer& writer,
                  std::uint64_t kept_bytes);

}  // namespace leapslide::pdbgen
