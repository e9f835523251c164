// A table's digest depends on its distances alone, not on how or where they were packed.
#pragma once

#include "store/block.h"
#include "store/database.h"

namespace leapslide::store {

// A hash of the hashes of the runs, so that threads or machines can share the work.
class Digest {
 public:
  explicit Digest(const TableInfo& info);

  static std::string of_run(Slice slice);
  // Each run once, in any order and from any thread.
  void add(std::uint64_t run, std::string_view hashes);
  std::string hex() const;

 private:
  std::string hashed_;
  std::size_t runs_at_;
};

}  // namespace leapslide::store
