// One writer's turn at a database, and the empty file in which it writes the next version.
// docs/format.md gives the protocol.
#pragma once

#include <thread>

#include "store/file.h"

namespace leapslide::store {

// Each writer has a draft of its own name, and begins only once it has seen no other draft beside
// its own. To take a turn over is to delete the holder's draft, which can then never be published.
// So no table is lost even if a writer is wrongly taken for dead; the lock only tells who is alive.
class Turn {
 public:
  // Calls `wait` again and again while another writer has its turn.
  Turn(const std::filesystem::path& database, const std::function<void()>& wait);

  const std::filesystem::path& draft_path() const { return draft_->path; }
  const File& draft() const { return draft_->file; }

  // Renames the draft over the database, which ends the turn.
  void publish();
  [[noreturn]] void fail_taken_over() const;

 private:
  // Deletes the file, if it is still there.
  struct OwnFile {
    OwnFile(std::filesystem::path at, File opened) : path(std::move(at)), file(std::move(opened)) {}
    ~OwnFile();
    std::filesystem::path path;
    File file;
  };

  void take_lock(const std::function<void()>& wait);
  bool try_to_begin();

  std::filesystem::path shown_, target_, lock_path_;
  // The lock is not on the draft: on SMB it would bar the descriptor that LMDB writes through.
  std::optional<OwnFile> lock_;  // none if the file system has no locks
  std::optional<OwnFile> draft_;
  std::jthread heartbeat_;  // in place of the lock
};

}  // namespace leapslide::store
