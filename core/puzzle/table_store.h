// Stored tables, as the solver sees them. A Database is one; the solver links without it.
#pragma once

#include "puzzle/table_reader.h"

namespace leapslide {

// Safe to share between threads, and must outlive what it hands out. Damage is a DatabaseError.
class TableStore {
 public:
  struct Footprint {
    std::uint64_t bytes;  // unpacked
    bool sparse;
  };

  virtual ~TableStore() = default;

  // The names of the tables that begin with `prefix`, sorted.
  virtual std::vector<std::string> names(std::string_view prefix = {}) const = 0;
  virtual bool has(std::string_view name) const = 0;

  // These need a table that is there.
  virtual Footprint footprint(std::string_view name) const = 0;
  // Keeps at most `cache_bytes` of unpacked blocks.
  virtual std::unique_ptr<TableReader> reader(std::string_view name,
                                              std::uint64_t cache_bytes) const = 0;
  // Keeps them in `unpacked` instead, a dense table from `load_as_needed` that readers may share.
  virtual std::unique_ptr<TableReader> reader(std::shared_ptr<const Table> unpacked) const = 0;
  virtual Table load(std::string_view name, unsigned threads,
                     const Budget& budget = unlimited_budget()) const = 0;
  // Leaves a dense table's values to its unpacker.
  virtual Table load_as_needed(std::string_view name) const = 0;
};

}  // namespace leapslide
