// The distances of a stored table, within a bounded memory.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"
#include "store/database.h"

namespace leapslide::pdbgen {

// A condensed table does not hold its distances, so they are generated again, into a file under
// $TMPDIR that lasts as long as this object.
class Distances {
 public:
  // `database` and `space` must outlive this.
  Distances(const Database& database, const Space& space, Limits limits);

  // Whether they are the distances that the stored table was made from.
  bool agree() const;
  std::unique_ptr<TableReader> reader(std::uint64_t cache_bytes) const;

 private:
  const Database& stored_;
  const Space& space_;
  Budget budget_;
  std::string name_;
  std::optional<Database> generated_;
};

}  // namespace leapslide::pdbgen
