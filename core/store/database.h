// Reads tables from a database file. docs/format.md describes the file.
#pragma once

#include <filesystem>

#include "puzzle/table.h"

namespace leapslide {

// A table's entry in the catalogue.
struct TableInfo {
  TableSpec spec;
  Census census;
  Rank size = 0;
  bool sparse = false;
  unsigned width = 1;
  std::uint64_t entries = 0;  // values stored: `size`, or the solvable ranks of a sparse table
  std::uint64_t stored_bytes = 0;
  std::string digest;

  std::uint64_t unpacked_bytes() const { return entries * (width + (sparse ? sizeof(Rank) : 0)); }
};

// The file as it was when opened, read-only. Safe to share between threads.
// Every member throws DatabaseError on damage; none returns a wrong value.
class Database {
 public:
  explicit Database(const std::filesystem::path& file);
  ~Database();

  // The names of the tables that begin with `prefix`, sorted.
  std::vector<std::string> names(std::string_view prefix = {}) const;
  bool has(std::string_view name) const;

  // These three need a table that is there.
  TableInfo info(std::string_view name) const;
  // Keeps at most `cache_bytes` of unpacked blocks. It must not outlive the database.
  std::unique_ptr<TableReader> reader(std::string_view name, std::uint64_t cache_bytes) const;
  Table load(std::string_view name, unsigned threads) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace leapslide
