#include "base/os.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace leapslide::os {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kNoLimit = ~std::uint64_t{0};

// Reads a limit from one group's directory.
using LimitReader = std::uint64_t (*)(const fs::path& group);

// For no limit version 2 writes "max", and version 1 writes -1.
std::uint64_t read_limit(std::istream& text) {
  std::int64_t limit = 0;
  return text >> limit && limit > 0 ? limit : kNoLimit;
}

std::uint64_t read_limit(const fs::path& file) {
  std::ifstream text(file);
  return read_limit(text);
}

std::uint64_t whole_cores(std::uint64_t quota, std::uint64_t period) {
  return quota == kNoLimit || period == kNoLimit ? kNoLimit : (quota - 1) / period + 1;
}

std::uint64_t memory_v2(const fs::path& group) { return read_limit(group / "memory.max"); }

std::uint64_t memory_v1(const fs::path& group) {
  return read_limit(group / "memory.limit_in_bytes");
}

std::uint64_t cores_v2(const fs::path& group) {
  std::ifstream both(group / "cpu.max");
  const std::uint64_t quota = read_limit(both);
  return whole_cores(quota, read_limit(both));
}

std::uint64_t cores_v1(const fs::path& group) {
  return whole_cores(read_limit(group / "cpu.cfs_quota_us"),
                     read_limit(group / "cpu.cfs_period_us"));
}

// A container may mount its own group at the top, so a missing directory does not end the climb.
std::uint64_t tightest_above(const fs::path& mount, fs::path group, LimitReader read) {
  std::uint64_t tightest = read(mount);
  for (; group.has_relative_path(); group = group.parent_path()) {
    tightest = std::min(tightest, read(mount / group.relative_path()));
  }
  return tightest;
}

std::uint64_t tightest_limit(const fs::path& root, const std::string& controller, LimitReader v2,
                             LimitReader v1) {
  const fs::path mounts = root / "sys/fs/cgroup";
  std::uint64_t tightest = kNoLimit;
  // A line is "number:controllers:group". Version 2 lists no controllers.
  std::ifstream lines(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(lines, number, ':') &&
                                               std::getline(lines, controllers, ':') &&
                                               std::getline(lines, group);) {
    if (controllers.empty()) {
      tightest = std::min(tightest, tightest_above(mounts, group, v2));
    } else if ((',' + controllers + ',').find(',' + controller + ',') != std::string::npos) {
      tightest = std::min(tightest, tightest_above(mounts / controller, group, v1));
    }
  }
  return tightest;
}

void* null_if_failed(void* pages) {
  return pages == MAP_FAILED ? nullptr : pages;  // NOLINT(performance-no-int-to-ptr): the macro's
}

}  // namespace

std::uint64_t usable_memory() {
  const std::uint64_t pages = sysconf(_SC_PHYS_PAGES);
  return std::min<std::uint64_t>(pages * sysconf(_SC_PAGESIZE), cgroup_memory());
}

unsigned usable_cores() {
  // std::thread::hardware_concurrency ignores the affinity that containers and Slurm set.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  static const std::uint64_t quota = cgroup_cores();
  return std::min<std::uint64_t>(CPU_COUNT(&allowed), quota);
}

std::uint64_t cgroup_memory(const fs::path& root) {
  return tightest_limit(root, "memory", memory_v2, memory_v1);
}

std::uint64_t cgroup_cores(const fs::path& root) {
  return tightest_limit(root, "cpu", cores_v2, cores_v1);
}

std::filesystem::path user_folder(const char* variable, const char* usual) {
  const auto path_in = [](const char* name) {
    const char* value = std::getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  // The XDG specification has a relative path ignored.
  return path_in(variable).is_absolute() ? path_in(variable) : path_in("HOME") / usual;
}

void* map_pages(std::size_t bytes) {
  return null_if_failed(mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
}

void* remap_pages(void* pages, std::size_t old_bytes, std::size_t bytes) {
  return null_if_failed(mremap(pages, old_bytes, bytes, MREMAP_MAYMOVE));
}

void unmap_pages(void* pages, std::size_t bytes) { munmap(pages, bytes); }

void prefer_huge_pages(void* pages, std::size_t bytes) { madvise(pages, bytes, MADV_HUGEPAGE); }
void prefer_small_pages(void* pages, std::size_t bytes) { madvise(pages, bytes, MADV_NOHUGEPAGE); }

// Not /tmp, which many systems keep in memory.
ScratchFile::ScratchFile() {
  const char* const named = std::getenv("TMPDIR");
  std::string path = std::string(named != nullptr && *named != 0 ? named : "/var/tmp");
  descriptor_ = mkostemp(path.append("/leapslide-XXXXXX").data(), O_CLOEXEC);
  if (descriptor_ >= 0) unlink(path.c_str());
}

ScratchFile::~ScratchFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::uint64_t ScratchFile::free_bytes() const {
  struct statfs disk {};
  if (fstatfs(descriptor_, &disk) != 0 || disk.f_type == TMPFS_MAGIC) return 0;
  return std::uint64_t{disk.f_bavail} * disk.f_bsize;
}

bool ScratchFile::write(std::uint64_t offset, std::span<const char> bytes) const {
  return pwrite(descriptor_, bytes.data(), bytes.size(), offset) == std::ssize(bytes);
}

bool ScratchFile::read(std::uint64_t offset, std::span<char> bytes) const {
  return pread(descriptor_, bytes.data(), bytes.size(), offset) == std::ssize(bytes);
}

}  // namespace leapslide::os
