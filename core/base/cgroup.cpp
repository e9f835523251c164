#include "base/cgroup.h"

#include <algorithm>
#include <fstream>

namespace leapslide {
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

}  // namespace

std::uint64_t cgroup_memory(const fs::path& root) {
  return tightest_limit(root, "memory", memory_v2, memory_v1);
}

std::uint64_t cgroup_cores(const fs::path& root) {
  return tightest_limit(root, "cpu", cores_v2, cores_v1);
}

}  // namespace leapslide
