// Where a puzzle gets its tables from.
#pragma once

#include "base/budget.h"
#include "puzzle/table_reader.h"

namespace leapslide {

// For one job on one thread.
class TableSource {
 public:
  virtual ~TableSource() = default;
  // A stored table, or null. The source keeps the reader.
  virtual TableReader* open(std::string_view name) = 0;
  // The names of the stored tables that begin with `prefix`.
  virtual std::vector<std::string> stored(std::string_view prefix) = 0;
  // A whole table: unpacked if it is stored, else generated in memory. Later jobs reuse it.
  // Throws LimitError if it does not fit in the job's budget.
  virtual std::shared_ptr<const Table> load(std::string_view name) = 0;
  // The same, for a search that will read little of a dense table and asks its unpacker first.
  virtual std::shared_ptr<const Table> load_as_needed(std::string_view name) { return load(name); }
  // Whether `load` would answer without generating.
  virtual bool has(std::string_view name) = 0;
  // Whether an earlier load has left this table in memory.
  virtual bool in_memory(std::string_view /*name*/) { return false; }
  // The job's. It outlives the search states that are planned with this source.
  virtual const Budget& budget() const = 0;
  // The bytes that further loads may take.
  std::uint64_t memory_left() const { return budget().memory_left(); }
};

}  // namespace leapslide
