#include "store/file.h"

#include <fcntl.h>
#include <lmdb.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <thread>
#include <utility>

#include "base/message.h"

namespace leapslide::store {

// O_NONBLOCK, or opening a named pipe would wait for ever.
File::File(const std::filesystem::path& path, int flags, std::filesystem::path shown)
    : shown_(std::move(shown)),
      descriptor_(open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)) {
  if (descriptor_ < 0) ((flags & O_RDWR) != 0 ? fail_writing : fail_reading)(shown_, errno);
  if (S_ISREG(status().st_mode)) return;
  close(descriptor_);
  throw DatabaseError(say("{} is not a regular file; name the database file itself", shown_));
}

File::File(const std::filesystem::path& path) : File(path, O_RDONLY, path) {}

File::File(File&& other) noexcept
    : shown_(std::move(other.shown_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(shown_, other.shown_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

struct stat File::status() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) fail_reading(shown_, errno);
  return status;
}

bool File::is(const struct stat& other) const {
  struct stat own {};
  return fstat(descriptor_, &own) == 0 && own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

bool File::is_at(const std::filesystem::path& path) const {
  struct stat there {};
  return lstat(path.c_str(), &there) == 0 && is(there);
}

std::string_view File::read(std::uint64_t offset, std::size_t size, std::string& out) const {
  out.resize(size);
  std::size_t done = 0;
  while (done < size) {
    const ssize_t got = pread(descriptor_, &out[done], size - done, offset + done);
    if (got == 0) break;
    if (got > 0) done += got;
    if (got < 0 && errno != EINTR) fail_reading(shown_, errno);
  }
  out.resize(done);
  return out;
}

void File::for_each_window(
    const std::function<void(std::uint64_t offset, std::string_view bytes)>& visit) const {
  constexpr std::uint64_t kWindow = 1 << 20;
  for (std::uint64_t offset = 0, end = size(); offset < end; offset += kWindow) {
    const std::size_t bytes = std::min(kWindow, end - offset);
    void* const start =
        mmap(nullptr, bytes, PROT_READ, MAP_SHARED | MAP_POPULATE, descriptor_, offset);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the macro's
    if (start == MAP_FAILED) fail_writing(shown_, errno);
    const auto unmap = [bytes](char* pages) { munmap(pages, bytes); };
    const std::unique_ptr<char, decltype(unmap)> window(static_cast<char*>(start), unmap);
    visit(offset, {window.get(), bytes});
  }
}

void File::write(std::uint64_t offset, std::string_view bytes) const {
  const ssize_t done = pwrite(descriptor_, bytes.data(), bytes.size(), offset);
  if (done != std::ssize(bytes)) fail_writing(shown_, done < 0 ? errno : ENOSPC);
}

void File::sync() const {
  if (fsync(descriptor_) != 0) fail_writing(shown_, errno);
}

bool File::lock(const std::function<void()>& wait) const {
  while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK && errno != EACCES) return false;  // SMB may say either
    pause_for_other_writer(wait);
  }
  return true;
}

void pause_for_other_writer(const std::function<void()>& wait) {
  wait();
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

void File::fail_damaged() const {
  throw DatabaseError(
      say("{} is damaged or cut short; copy it again, or repair it with: pdbgen build --db {}",
          shown_, shown_));
}

void File::fail_damaged(std::string_view table) const {
  throw DatabaseError(
      say("table {} in {} is damaged; copy the file again, or repair it with: pdbgen build --db {}",
          table, shown_, shown_));
}

void fail_reading(const std::filesystem::path& file, int code) {
  if (code == ENOENT) {
    throw DatabaseError(say("{} does not exist; create it with: pdbgen build --db {}", file, file));
  }
  throw DatabaseError(
      say("cannot read {}: {}; check the file and its permissions", file, mdb_strerror(code)));
}

void fail_writing(const std::filesystem::path& file, int code) {
  throw DatabaseError(
      say("cannot write {}: {}; it is unchanged, so check the free space and the permissions of "
          "its directory and try again",
          file, mdb_strerror(code)));
}

}  // namespace leapslide::store
