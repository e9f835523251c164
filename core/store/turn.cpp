#include "store/turn.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <condition_variable>
#include <random>

#include "base/message.h"

namespace leapslide::store {
namespace {

namespace fs = std::filesystem;

// With no lock, a writer shows that it lives by touching its draft. The silence allowed is as long
// as NFS may cache a file's times.
constexpr std::chrono::seconds kHeartbeat{1}, kLongestSilence{60};
// Writers that meet both step back, each for a random number of pauses up to this.
constexpr unsigned kMostPauses = 32;

// The file that `database` leads to, so that a symbolic link stays one. Makes its directory.
fs::path prepare_target(const fs::path& database) {
  std::error_code error, ignored;
  fs::path target = fs::weakly_canonical(fs::absolute(database, ignored), error);
  while (!error && fs::is_symlink(target, ignored)) {  // it dangles
    target = fs::weakly_canonical(target.parent_path() / fs::read_symlink(target, ignored), error);
  }
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) fail_writing(database, error.value());
  // Renaming would succeed, but whoever made the file read-only meant it to stay as it is.
  if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) fail_writing(database, errno);
  return target;
}

void copy_owner_and_mode(const fs::path& from, const File& to) {
  struct stat old {};
  if (stat(from.c_str(), &old) != 0) return;
  // Only root may give a file away, and some file systems have no owners or modes.
  std::ignore = fchown(to.descriptor(), old.st_uid, -1);
  std::ignore = fchown(to.descriptor(), -1, old.st_gid);
  std::ignore = fchmod(to.descriptor(), old.st_mode & 0777);
}

// The files beside `own` whose names differ from it only after the last dash.
std::vector<fs::path> other_drafts(const fs::path& own, const fs::path& shown) {
  const std::string_view name = own.native(), stem = name.substr(0, name.rfind('-') + 1);
  std::vector<fs::path> others;
  std::error_code error;
  for (fs::directory_iterator at(own.parent_path(), error), end; at != end; at.increment(error)) {
    const std::string& other = at->path().native();
    if (other.size() == name.size() && other.starts_with(stem) && other != name) {
      others.emplace_back(other);
    }
  }
  if (error) fail_writing(shown, error.value());
  return others;
}

// A file server has its own clock, so the time now is read from a file that was just made.
bool has_heartbeat(const fs::path& draft, const File& just_made) {
  struct stat status {};
  return lstat(draft.c_str(), &status) == 0 &&
         std::abs(just_made.status().st_mtime - status.st_mtime) <= kLongestSilence.count();
}

void keep_touching(const std::stop_token& stop, int descriptor) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any stopped;
  while (!stopped.wait_for(lock, stop, kHeartbeat, [&] { return stop.stop_requested(); })) {
    futimens(descriptor, nullptr);
  }
}

}  // namespace

Turn::OwnFile::~OwnFile() {
  if (file.is_at(path)) unlink(path.c_str());
}

Turn::Turn(const fs::path& database, const std::function<void()>& wait)
    : shown_(database),
      target_(prepare_target(database)),
      lock_path_(target_.parent_path() / ('.' + target_.filename().native() + ".pdbgen-draft")) {
  take_lock(wait);
  while (!try_to_begin()) {
    for (unsigned left = 1 + std::random_device()() % kMostPauses; left != 0; --left) {
      pause_for_other_writer(wait);
    }
  }
  copy_owner_and_mode(target_, draft());
  if (!lock_) heartbeat_ = std::jthread(keep_touching, draft().descriptor());
}

void Turn::take_lock(const std::function<void()>& wait) {
  while (!lock_) {
    File file(lock_path_, O_RDWR | O_CREAT | O_NOFOLLOW, shown_);
    if (!file.lock(wait)) {
      if (file.size() == 0) unlink(lock_path_.c_str());
      return;
    }
    // The writer before us deletes the file as it leaves.
    if (file.is_at(lock_path_)) lock_.emplace(lock_path_, std::move(file));
  }
  copy_owner_and_mode(target_, lock_->file);  // so that whoever may write may also wait
}

bool Turn::try_to_begin() {
  const fs::path path = fmt::format("{}-{:08x}", lock_path_.native(), std::random_device()());
  draft_.emplace(path, File(path, O_RDWR | O_CREAT | O_EXCL, shown_));
  for (const fs::path& other : other_drafts(path, shown_)) {
    if (!lock_ && has_heartbeat(other, draft())) {
      draft_.reset();
      return false;
    }
    if (unlink(other.c_str()) != 0 && errno != ENOENT) fail_writing(shown_, errno);
  }
  return true;
}

void Turn::publish() {
  draft().sync();
  heartbeat_ = {};
  if (rename(draft_path().c_str(), target_.c_str()) != 0) {
    if (errno == ENOENT) fail_taken_over();
    fail_writing(shown_, errno);
  }
  lock_.reset();
  // Should this fail, a power cut can at worst bring back the old version, whole.
  const int directory = open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (directory < 0) return;
  fsync(directory);
  close(directory);
}

void Turn::fail_taken_over() const {
  throw DatabaseError(
      say("the new version of {} was deleted before it was finished, as when another pdbgen takes "
          "over; run the same command again",
          shown_));
}

}  // namespace leapslide::store
