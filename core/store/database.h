// Reads tables from a database file. docs/format.md describes the file.
#pragma once

#include <filesystem>

#include "base/budget.h"
#include "puzzle/table_store.h"

namespace leapslide {
namespace store {
struct Contents;
}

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
// Damage is a DatabaseError, never a wrong value. What may read much of the file takes a budget,
// and throws LimitError when its time is up.
class Database final : public TableStore {
 public:
  explicit Database(const std::filesystem::path& file, const Budget& budget = unlimited_budget());
  // Also opens an empty file, and a damaged one, in which it finds what tables it can.
  static Database salvage(const std::filesystem::path& file,
                          const Budget& budget = unlimited_budget());
  Database(Database&&) noexcept;
  Database& operator=(Database&&) noexcept;
  ~Database() override;

  std::vector<std::string> names(std::string_view prefix = {}) const override;
  bool has(std::string_view name) const override;

  // These need a table that is there.
  TableInfo info(std::string_view name) const;
  // The room that their blocks take, with those that they share counted once.
  std::uint64_t packed_bytes(std::span<const std::string> names) const;
  Footprint footprint(std::string_view name) const override;
  std::unique_ptr<TableReader> reader(std::string_view name,
                                      std::uint64_t cache_bytes) const override;
  std::unique_ptr<TableReader> reader(std::shared_ptr<const Table> unpacked) const override;
  Table load(std::string_view name, unsigned threads,
             const Budget& budget = unlimited_budget()) const override;
  Table load_as_needed(std::string_view name) const override;

  // Whether all of the table's checksums hold.
  bool intact(std::string_view name, const Budget& budget = unlimited_budget()) const;
  // Unpacks the whole table and compares its digest. Each thread shows its parts to `visit`.
  void verify(std::string_view name, unsigned threads,
              const std::function<void(const TablePart&, unsigned worker)>& visit) const;

  // Whether its seal and LMDB's own pages are sound, which opening it has shown.
  bool sealed() const;
  // Whether every byte of the file is as it was written.
  bool intact(const Budget& budget = unlimited_budget()) const;
  // Throws the DatabaseError that names the file, or a table in it, and the remedy.
  [[noreturn]] void fail_damaged() const;
  [[noreturn]] void fail_damaged(std::string_view name) const;

 private:
  friend class Writer;
  explicit Database(store::Contents contents);

  std::unique_ptr<const store::Contents> contents_;
};

}  // namespace leapslide
