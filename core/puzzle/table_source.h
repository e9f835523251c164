// Where a puzzle gets its tables from.
#pragma once

#include "base/budget.h"
#include "puzzle/table_reader.h"

namespace leapslide {

// For one job on one thread. What it hands out counts against that job's budget.
class TableSource {
 public:
  virtual ~TableSource() = default;

  // The names of the stored tables that begin with `prefix`.
  virtual std::vector<std::string> stored(std::string_view prefix) const = 0;
  virtual bool is_stored(std::string_view name) const = 0;
  virtual bool in_memory(std::string_view name) const = 0;

  // Of a table that is stored or in memory, else null. The source keeps the reader.
  virtual TableReader* reader(std::string_view name) = 0;
  // A whole table: unpacked if it is stored, else generated. Throws LimitError if it does not fit.
  virtual std::shared_ptr<const Table> load(std::string_view name) = 0;
  // The same, for a search that will read little of a dense table and asks its unpacker first.
  virtual std::shared_ptr<const Table> load_as_needed(std::string_view name) = 0;

  // It outlives the search states that are made from this source.
  virtual const Budget& budget() const = 0;
};

}  // namespace leapslide
