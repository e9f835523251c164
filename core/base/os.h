// All that the solver asks of the operating system. A port to another one replaces os.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>

namespace leapslide::os {

// The machine's memory in bytes, or this process's cgroup limit if that is less.
std::uint64_t usable_memory();
// The cores that this process may use, by its affinity and its cgroups' CPU quota. At least 1.
unsigned usable_cores();

// The tightest limit on this process's cgroup or any above it, in version 2 or version 1, or the
// largest number if there is none. /proc and /sys are looked for under `root`.
std::uint64_t cgroup_memory(const std::filesystem::path& root = "/");
// Likewise the CPU quota, rounded up to whole cores.
std::uint64_t cgroup_cores(const std::filesystem::path& root = "/");

// The folder that an XDG variable names, or else the usual one under $HOME.
std::filesystem::path user_folder(const char* variable, const char* usual);

// The sizes below are multiples of this.
inline constexpr std::size_t kHugePage = 2 << 20;

// Zeroed memory that costs nothing until it is touched. Null if the system refuses.
void* map_pages(std::size_t bytes);
// Extends a mapping with zeros, and may move it. Null if the system refuses; the old one then
// stays.
void* remap_pages(void* pages, std::size_t old_bytes, std::size_t bytes);
void unmap_pages(void* pages, std::size_t bytes);

// Hints, which the system may ignore.
void prefer_huge_pages(void* pages, std::size_t bytes);
void prefer_small_pages(void* pages, std::size_t bytes);

// A file with no name in $TMPDIR, or else /var/tmp, which goes when it is closed. Threads may read
// and write at once.
class ScratchFile {
 public:
  ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  // On its disk. 0 if it could not be made, or if it lies in memory and so would save none.
  std::uint64_t free_bytes() const;
  // False unless all the bytes were moved.
  bool write(std::uint64_t offset, std::span<const char> bytes) const;
  bool read(std::uint64_t offset, std::span<char> bytes) const;

 private:
  int descriptor_;
};

}  // namespace leapslide::os
