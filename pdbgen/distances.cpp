#include "pdbgen/distances.h"

#include "build/build_table.h"
#include "pdbgen/disk.h"
#include "pdbgen/jobs.h"
#include "retrograde/condense.h"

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

}  // namespace

Distances::Distances(const Database& database, const Space& space, Limits limits)
    : stored_(database), space_(space), budget_(std::move(limits)), name_(space.spec().name) {
  if (!space.condensed()) return;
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
  const auto stored = stored_.reader(name_, 0);
  CondensedValues expected(space_, info.width);
  std::vector<std::uint8_t> bytes;
  Rank index = 0;
  bool same = true;
  reader(0)->scan({0, space_.size()}, [&](const TablePart& part) {
    budget_.check();
    bytes.resize(condensed_bytes(space_, part.first, part.size(), part.width));
    condense(space_, part, bytes.data());
    expected.append(bytes, part.size());
    const std::span<const std::uint8_t> ready = expected.ready();
    for (std::size_t at = 0; at < ready.size() / info.width; ++at)
      same &= stored->at(index++) == read_value(ready.data(), at, info.width);
    expected.drop(ready.size());
  });
  return same;
}

std::unique_ptr<TableReader> Distances::reader(std::uint64_t cache_bytes) const {
  return (generated_ ? *generated_ : stored_).reader(name_, cache_bytes);
}

}  // namespace leapslide::pdbgen
