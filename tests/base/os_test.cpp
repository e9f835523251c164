#include "base/os.h"

#include <gtest/gtest.h>

#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

class Cgroups : public ::testing::Test {
 protected:
  static constexpr std::uint64_t kNone = ~std::uint64_t{0};

  void put(const std::string& file, const std::string& content) const {
    create_directories(scratch.path(file).parent_path());
    scratch.write(file, content + '\n');
  }
  void belong_to(const std::string& groups) const { put("proc/self/cgroup", groups); }
  void set(const std::string& file, const std::string& value) const {
    put("sys/fs/cgroup/" + file, value);
  }

  Scratch scratch;
  std::filesystem::path root = scratch.path("");
};

TEST_F(Cgroups, InVersionTwoTheTightestGroupAboveCounts) {
  belong_to("0::/jobs/a:b/step");
  set("jobs/a:b/step/cpu.max", "max 100000");
  set("jobs/a:b/cpu.max", "125000 50000");
  set("jobs/cpu.max", "800000 100000");
  set("other/cpu.max", "100000 100000");
  set("jobs/a:b/step/memory.max", "9000000000");
  set("jobs/a:b/memory.max", "max");
  set("jobs/memory.max", "5000000000");
  EXPECT_EQ(os::cgroup_cores(root), 3U);
  EXPECT_EQ(os::cgroup_memory(root), 5'000'000'000U);
}

TEST_F(Cgroups, InVersionOneEachControllerHasItsOwnGroup) {
  belong_to("5:cpuset:/small\n4:memory:/small\n3:cpu,cpuacct:/jobs/one\n0::/");
  for (const auto& [group, quota] : {std::pair<std::string, std::string>{"jobs/one", "-1"},
                                     {"jobs", "400000"},
                                     {"small", "1000"}}) {
    set("cpu/" + group + "/cpu.cfs_quota_us", quota);
    set("cpu/" + group + "/cpu.cfs_period_us", "100000");
  }
  set("memory/small/memory.limit_in_bytes", "1048576");
  EXPECT_EQ(os::cgroup_cores(root), 4U);
  EXPECT_EQ(os::cgroup_memory(root), 1'048'576U);
}

TEST_F(Cgroups, AContainerThatSeesOnlyItsOwnGroupGetsACoreForAFractionOfOne) {
  belong_to("0::/docker/abc");
  set("cpu.max", "10000 100000");
  EXPECT_EQ(os::cgroup_cores(root), 1U);
}

TEST_F(Cgroups, FilesThatAreMissingOrMalformedSetNoLimit) {
  EXPECT_EQ(os::cgroup_cores(root), kNone);
  belong_to("0::/");
  for (const char* text : {"", "max 100000", "100000", "100000 0", "lots"}) {
    set("cpu.max", text);
    EXPECT_EQ(os::cgroup_cores(root), kNone) << text;
  }
  EXPECT_EQ(os::cgroup_memory(root), kNone);
}

}  // namespace
}  // namespace leapslide::testing
