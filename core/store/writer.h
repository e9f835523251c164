// Changes a database file: all at once, or not at all.
#pragma once

#include <set>

#include "store/database.h"

namespace leapslide {
namespace store {
class Draft;
struct Entry;
}  // namespace store

// Nothing shows until `commit`, and readers are never disturbed. For one thread.
// Throws DatabaseError, after which it can only be destroyed. After a LimitError from `add` it can
// still commit the tables from before.
class Writer {
 public:
  // Creates or repairs the file if need be, but refuses a foreign one. Writers take turns:
  // while another is at work, this calls `wait` again and again, which may throw to give up.
  // `budget` limits the time of this and of every later call, and must outlive the writer.
  explicit Writer(
      const std::filesystem::path& file, const Budget& budget = unlimited_budget(),
      const std::function<void()>& wait = [] {});
  ~Writer();

  // The tables from before, damaged ones included, or null if the file was missing or empty.
  const Database* old() const { return old_ ? &*old_ : nullptr; }
  // Whether that file is not as it was written, so that `commit` will be a repair. The first call
  // reads all of it.
  bool finds_damage();
  // Where the new version is written: beside the file that any symbolic link leads to.
  std::filesystem::path directory() const;

  // Each of these may be called once for a name, and supersedes an old table of that name.
  TableInfo add(const Table& table, unsigned threads);
  // For a table that is never whole in memory. `info` lacks only its stored size and its digest.
  // `next_run` gives what store::pack_run made of each run in turn.
  TableInfo add(const TableInfo& info, const std::function<std::string()>& next_run);
  void copy(const Database& from, std::string_view name);  // refuses a damaged table
  void remove(std::string_view name);

  // Carries the other old tables over and publishes the file. A damaged one stays listed as
  // damaged, so that a later build knows to replace it, and the result is then false. Call it once.
  bool commit() { return commit(budget_); }
  bool commit(const Budget& budget);  // in place of its own, which may be spent

 private:
  void put_entry(const store::Entry& entry);
  bool carry(const Database& from, std::string_view name, const Budget& budget);

  const Budget& budget_;
  std::unique_ptr<store::Draft> draft_;
  std::optional<Database> old_;
  std::optional<bool> finds_damage_;
  std::set<std::string, std::less<>> settled_;
};

}  // namespace leapslide
