// The limits of this process's cgroups, in version 2 or version 1. Each is the tightest on its own
// group or any above it, or the largest number if there is none. /proc and /sys are under `root`.
#pragma once

#include <cstdint>
#include <filesystem>

namespace leapslide {

std::uint64_t cgroup_memory(const std::filesystem::path& root = "/");

// The CPU quota, rounded up to whole cores.
std::uint64_t cgroup_cores(const std::filesystem::path& root = "/");

}  // namespace leapslide
