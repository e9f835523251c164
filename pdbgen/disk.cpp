#include "pdbgen/disk.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/message.h"
#include "cli/console.h"
#include "pdbgen/least_layer_bytes.h"
#include "retrograde/generation.h"

namespace leapslide::pdbgen {
namespace {

namespace fs = std::filesystem;

struct DiskNeed {
  std::uint64_t least = 0, likely = 0;
};

std::uint64_t bytes_under(const fs::path& directory) {
  std::uint64_t bytes = 0;
  std::error_code error;
  for (fs::directory_iterator at(directory, error), end; at != end; at.increment(error)) {
    if (const std::uint64_t size = at->file_size(error); !error) bytes += size;
  }
  return bytes;
}

bool on_one_disk(const fs::path& one, const fs::path& other) {
  struct stat first {};
  struct stat second {};
  return stat(one.c_str(), &first) == 0 && stat(other.c_str(), &second) == 0 &&
         first.st_dev == second.st_dev;
}

void require_free(const fs::path& directory, DiskNeed need, const std::string& table) {
  std::error_code error;
  const fs::space_info disk = fs::space(directory, error);
  if (error || disk.capacity == 0) return;  // the file system does not tell
  const std::uint64_t free = geteuid() == 0 ? disk.free : disk.available;  // root has a reserve
  if (free < need.least) {
    throw DatabaseError(
        say("{} needs at least {} of free space in {}, and probably {}, but there is only {}; make "
            "room, or use another disk",
            table, readable_size(need.least), directory, readable_size(need.likely),
            readable_size(free)));
  }
  if (disk.available < need.likely) {
    cli::tell(say("{} probably needs {} of free space in {}, but there is only {}; trying anyway",
                  table, readable_size(need.likely), directory, readable_size(disk.available)));
  }
}

}  // namespace

void require_disk(const Space& space, const Sizing& sizing, std::uint64_t memory,
                  const fs::path& database, const Writer& writer, std::uint64_t kept_bytes) {
  const std::string table = space.spec().name;
  DiskNeed draft{kept_bytes, kept_bytes};
  if (sizing.uses_disk(memory)) {
    draft.likely += sizing.stored_bytes();
    const std::uint64_t written = bytes_under(layers_of(database, table));
    const auto rest_of = [&](std::uint64_t bytes) { return bytes - std::min(bytes, written); };
    const DiskNeed layers{rest_of(least_layer_bytes(space)), rest_of(sizing.layer_bytes())};
    // The checkpoint lies beside a symbolic link, and the draft beside what that leads to.
    if (const fs::path beside = absolute(database).parent_path();
        on_one_disk(beside, writer.directory())) {
      draft = {draft.least + layers.least, draft.likely + layers.likely};
    } else {
      require_free(beside, layers, table);
    }
  }
  require_free(writer.directory(), draft, table);
}

}  // namespace leapslide::pdbgen
