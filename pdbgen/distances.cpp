#include "pdbgen/distances.h"

#include "build/build_table.h"
#include "pdbgen/disk.h"
#include "pdbgen/jobs.h"
#include "retrograde/reached_set.h"
#include "retrograde/retrograde.h"

namespace leapslide::pdbgen {
namespace {

struct TemporaryDirectory {
  TemporaryDirectory() {
    const char* parent = std::getenv("TMPDIR");
    path = std::string(parent != nullptr && *parent != 0 ? parent : "/tmp") + "/pdbgen-XXXXXX";
    if (mkdtemp(path.data()) == nullptr) store::fail_writing(path, errno);
  }
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string path;
};

// A reader takes each stored byte for a distance plus one, even if it holds grades.
std::uint8_t byte_at(TableReader& table, Rank index) { return table.at(index) + 1; }

}  // namespace

Distances::Distances(const Database& database, const Space& space, Limits limits)
    : stored_(database), budget_(std::move(limits)), name_(space.spec().name) {
  if (!space.graded()) return;
  const unsigned threads = threads_that_fit({name_}, budget_);
  Limits fitting = budget_.remaining();
  fitting.threads = threads;
  Budget budget(std::move(fitting));
  require_room(space, budget.memory());
  const TemporaryDirectory directory;
  const std::filesystem::path file = directory.path + "/distances";
  Writer writer(file, budget);
  DiskCheck(file, writer).require(space, Sizing(space, threads), budget.memory());
  build_distances(space, file, writer, budget);
  writer.commit();
  generated_.emplace(file);  // it stays readable once deleted
}

bool Distances::agree() const {
  if (!generated_) return true;
  const TableInfo info = stored_.info(name_);
  if (info.census != generated_->info(name_).census) return false;
  const auto grades = stored_.reader(name_, 0), values = reader(0);
  for (Rank index = 0; index < info.size; ++index) {
    if (index % kStepsPerCheck == 0) budget_.check();
    std::array<std::uint8_t, 8> eight{};
    for (unsigned at = 0; at < eight.size(); ++at) eight[at] = byte_at(*values, 8 * index + at);
    std::uint8_t expected = 0;
    write_grades(eight, &expected);
    if (byte_at(*grades, index) != expected) return false;
  }
  return true;
}

std::unique_ptr<TableReader> Distances::reader(std::uint64_t cache_bytes) const {
  return (generated_ ? *generated_ : stored_).reader(name_, cache_bytes);
}

}  // namespace leapslide::pdbgen
