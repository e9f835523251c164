// Whether the disk has room for a table's checkpoint and for the database's next version.
#pragma once

#include "retrograde/sizing.h"
#include "store/writer.h"

namespace leapslide::pdbgen {

// How well a table packs is known only once it is made. So this refuses only if what is certain
// to be written cannot fit, and warns if the forecast does not.
class DiskCheck {
 public:
  // `writer` is open on `database`, and will copy `kept_bytes` of old tables.
  DiskCheck(std::filesystem::path database, const Writer& writer, std::uint64_t kept_bytes = 0);

  // For each table, in the order in which they will be made. Throws DatabaseError.
  void require(const Space& space, const Sizing& sizing, std::uint64_t memory);

 private:
  struct Need {
    std::uint64_t least = 0, likely = 0;
  };
  void require_free(const std::filesystem::path& directory, Need need,
                    const std::string& table) const;

  std::filesystem::path database_, draft_directory_;
  std::uint64_t kept_bytes_;
  // What publishing the tables so far may give back: their checkpoints, and what is not kept.
  std::uint64_t freed_bytes_ = 0, dropped_bytes_ = 0;
};

}  // namespace leapslide::pdbgen
