#include "pdbgen/disk.h"

#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "base/message.h"
#include "build/checkpoint.h"
#include "cli/console.h"
#include "retrograde/sizing.h"

namespace leapslide::pdbgen {
namespace {

namespace fs = std::filesystem;

std::uint64_t less_by(std::uint64_t bytes, std::uint64_t part) {
  return bytes - std::min(bytes, part);
}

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

}  // namespace

DiskCheck::DiskCheck(fs::path database, const Writer& writer, std::uint64_t kept_bytes)
    : database_(std::move(database)),
      draft_directory_(writer.directory()),
      kept_bytes_(kept_bytes) {
  std::error_code missing;
  if (const std::uint64_t old = file_size(database_, missing); !missing) {
    dropped_bytes_ = less_by(old, kept_bytes);
  }
}

void DiskCheck::require(const Space& space, const Sizing& sizing, std::uint64_t memory) {
  const std::string table = space.spec().name;
  const std::uint64_t written = bytes_under(layers_of(database_, table));
  Need draft{kept_bytes_, kept_bytes_};
  if (sizing.uses_disk(memory)) {
    draft.likely += sizing.stored_bytes();
    const Need layers{less_by(least_layer_bytes(space), written),
                      less_by(sizing.layer_bytes(), written)};
    // If the database is a symbolic link, the checkpoint lies beside the link and the draft beside
    // its target.
    const fs::path beside = absolute(database_).parent_path();
    if (on_one_disk(beside, draft_directory_)) {
      draft = {draft.least + layers.least, draft.likely + layers.likely};
    } else {
      require_free(beside, layers, table);
    }
  }
  require_free(draft_directory_, draft, table);
  freed_bytes_ += written + std::exchange(dropped_bytes_, 0);
}

void DiskCheck::require_free(const fs::path& directory, Need need, const std::string& table) const {
  std::error_code error;
  const fs::space_info disk = fs::space(directory, error);
  if (error || disk.capacity == 0) return;  // the file system does not tell
  const std::uint64_t free = geteuid() == 0 ? disk.free : disk.available;  // root has a reserve
  if (free < less_by(need.least, freed_bytes_)) {
    throw DatabaseError(
        say("{} needs at least {} of free space in {}, and probably {}, but there is only {}; make "
            "room, or use another disk",
            table, readable_size(need.least), directory, readable_size(need.likely),
            readable_size(free)));
  }
  if (disk.available < less_by(need.likely, freed_bytes_)) {
    cli::tell(say("{} probably needs {} of free space in {}, but there is only {}; trying anyway",
                  table, readable_size(need.likely), directory, readable_size(disk.available)));
  }
}

}  // namespace leapslide::pdbgen
