#include "store/draft.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <thread>

namespace leapslide::store {
namespace {

namespace fs = std::filesystem;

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

bool is_at(const File& file, const fs::path& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && file.is(status);
}

File lock_empty(const fs::path& path, const fs::path& shown, const std::function<void()>& wait) {
  for (;;) {
    File file(path, O_RDWR | O_CREAT | O_NOFOLLOW, shown);
    while (flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) fail_writing(shown, errno);
      wait();
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (!is_at(file, path)) continue;  // the writer before us published or deleted it
    if (file.size() == 0) return file;
    if (unlink(path.c_str()) != 0) fail_writing(shown, errno);  // left by one that was killed
  }
}

}  // namespace

Draft::Claim::Claim(const fs::path& target, const fs::path& shown,
                    const std::function<void()>& wait)
    : path((target.parent_path() / ".").concat(target.filename().native() + ".pdbgen-draft")),
      file(lock_empty(path, shown, wait)) {}

Draft::Claim::~Claim() {
  if (!path.empty()) unlink(path.c_str());
}

Draft::Draft(const fs::path& database, const std::function<void()>& wait)
    : target_(prepare_target(database)),
      claim_(target_, database, wait),
      lmdb_(claim_.path, claim_.file, Environment::Access::kWrite) {
  struct stat old {};
  if (stat(target_.c_str(), &old) != 0) return;
  // Only root may give a file away, and some file systems have no owners or modes.
  const int descriptor = claim_.file.descriptor();
  std::ignore = fchown(descriptor, old.st_uid, -1);
  std::ignore = fchown(descriptor, -1, old.st_gid);
  std::ignore = fchmod(descriptor, old.st_mode & 0777);
}

void Draft::publish() {
  const File& file = claim_.file;
  write_seal(file, lmdb_.page_size(), lmdb_.finish());
  if (fsync(file.descriptor()) != 0 || rename(claim_.path.c_str(), target_.c_str()) != 0) {
    fail_writing(file.shown(), errno);
  }
  claim_.path.clear();
  // Should this fail, a power cut can at worst bring back the old version, whole.
  const int directory = open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (directory < 0) return;
  fsync(directory);
  close(directory);
}

}  // namespace leapslide::store
