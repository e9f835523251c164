// An open database file, and the errors that name it.
#pragma once

#include <leapslide.h>
#include <sys/stat.h>

namespace leapslide::store {

// Tables are read with pread, not through a map: a file that is cut short while in use, as `cp`
// does to its target, or a failing disk, then gives an error where a map would raise SIGBUS.
class File {
 public:
  // Opens a regular file. Errors speak of `shown`, the database as the user named it.
  File(const std::filesystem::path& path, int flags, std::filesystem::path shown);
  explicit File(const std::filesystem::path& path);  // read-only
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  int descriptor() const { return descriptor_; }
  const std::filesystem::path& shown() const { return shown_; }
  struct stat status() const;
  std::uint64_t size() const { return status().st_size; }
  bool is(const struct stat& other) const;
  bool is_at(const std::filesystem::path& path) const;

  // Fills `out` with `size` bytes, or with fewer where the file ends.
  std::string_view read(std::uint64_t offset, std::size_t size, std::string& out) const;
  // Shows the whole file, a part at a time, without copying it. Only for a draft, which LMDB maps
  // too.
  void for_each_window(
      const std::function<void(std::uint64_t offset, std::string_view bytes)>& visit) const;
  void write(std::uint64_t offset, std::string_view bytes) const;
  void sync() const;

  // Holds the file's flock until it is closed, calling `wait` again and again while another does.
  // False if the file system has no locks, as some on clusters do not.
  bool lock(const std::function<void()>& wait) const;

  [[noreturn]] void fail_damaged() const;
  [[noreturn]] void fail_damaged(std::string_view table) const;

 private:
  std::filesystem::path shown_;
  int descriptor_;
};

// Calls `wait`, which may throw to give up, and then sleeps for a moment.
void pause_for_other_writer(const std::function<void()>& wait);

// `code` is an errno value or one of LMDB's.
[[noreturn]] void fail_reading(const std::filesystem::path& file, int code);
[[noreturn]] void fail_writing(const std::filesystem::path& file, int code);

}  // namespace leapslide::store
