#include "store/database.h"

#include <set>

#include "base/bits.h"
#include "base/parallel.h"
#include "store/digest.h"
#include "store/reader.h"
#include "store/seal.h"
#include "store/unpacker.h"

namespace leapslide {
namespace {

using store::kRunBits;
using store::StoredTable;

// Calls `work` for each run with its first block, and the calling thread and its copy of `table`.
template <class Work>
void for_each_run(const StoredTable& table, unsigned threads, Work work) {
  const std::uint64_t runs = store::groups_of(table.info().entries, kRunBits);
  std::vector<StoredTable> copies(std::min<std::uint64_t>(threads, runs), table);
  parallel_for(runs, threads, [&](std::size_t run, unsigned worker) {
    work(run, run << (kRunBits - table.entry().block_bits), worker, copies[worker]);
  });
}

Table room_for(const TableInfo& info) {
  return {info.spec,
          info.census,
          info.size,
          info.sparse,
          info.width,
          Buffer<std::uint8_t>(info.entries * info.width),
          Buffer<Rank>(info.sparse ? info.entries : 0)};
}

}  // namespace

Database::Database(store::Contents contents)
    : contents_(std::make_unique<store::Contents>(std::move(contents))) {}
Database::Database(const std::filesystem::path& file, const Budget& budget)
    : Database(store::Contents::read(file, budget)) {}
Database Database::salvage(const std::filesystem::path& file, const Budget& budget) {
  return Database(store::Contents::salvage(file, budget));
}
Database::Database(Database&&) noexcept = default;
Database& Database::operator=(Database&&) noexcept = default;
Database::~Database() = default;

std::vector<std::string> Database::names(std::string_view prefix) const {
  return contents_->tables(prefix);
}

bool Database::has(std::string_view name) const {
  return contents_->find(store::entry_key(name)).has_value();
}

TableInfo Database::info(std::string_view name) const {
  return StoredTable(*contents_, name).info();
}

TableStore::Footprint Database::footprint(std::string_view name) const {
  const TableInfo table = info(name);
  return {table.unpacked_bytes(), table.sparse};
}

std::uint64_t Database::packed_bytes(std::span<const std::string> names) const {
  std::set<std::uint64_t> counted;
  std::uint64_t bytes = 0;
  for (const std::string& name : names) {
    const StoredTable table(*contents_, name);
    for (const store::Segment& segment : table.entry().segments) {
      if (counted.insert(segment.checksum).second) bytes += segment.bytes;
    }
  }
  return bytes;
}

std::unique_ptr<TableReader> Database::reader(std::string_view name,
                                              std::uint64_t cache_bytes) const {
  return store::make_reader(StoredTable(*contents_, name), cache_bytes);
}

std::unique_ptr<TableReader> Database::reader(std::shared_ptr<const Table> unpacked) const {
  StoredTable stored(*contents_, unpacked->spec.name);
  return store::make_reader(std::move(stored), std::move(unpacked));
}

Table Database::load(std::string_view name, unsigned threads, const Budget& budget) const {
  const StoredTable stored(*contents_, name);
  Table table = room_for(stored.info());
  const store::MutableSlice whole{table.values.span(), table.ranks.span(), table.width};
  for_each_run(stored, threads,
               [&](std::uint64_t run, std::uint64_t block, unsigned, StoredTable& own) {
                 budget.check();
                 own.unpack(block, whole.part(run << kRunBits, bit(kRunBits)));
               });
  return table;
}

Table Database::load_as_needed(std::string_view name) const {
  const StoredTable stored(*contents_, name);
  if (stored.info().sparse) return load(name, 1);
  Table table = room_for(stored.info());
  table.values.expect_little_use();
  table.unpacker = store::make_unpacker(stored, table.values.span());
  return table;
}

bool Database::intact(std::string_view name, const Budget& budget) const try {
  return StoredTable(*contents_, name).intact(budget);
} catch (const DatabaseError&) {
  return false;
}

void Database::verify(std::string_view name, unsigned threads,
                      const std::function<void(const TablePart&, unsigned)>& visit) const {
  const StoredTable stored(*contents_, name);
  const TableInfo& info = stored.info();
  store::Digest digest(info);
  for_each_run(stored, threads,
               [&](std::uint64_t run, std::uint64_t block, unsigned worker, StoredTable& own) {
                 store::SliceBuffer buffer(store::group_size(info.entries, kRunBits, run),
                                           info.width, info.sparse);
                 const store::MutableSlice slice = buffer.slice();
                 own.unpack(block, slice);
                 digest.add(run, store::Digest::of_run({slice.values, slice.ranks, slice.width}));
                 visit({slice.values, slice.ranks, slice.width, run << kRunBits}, worker);
               });
  if (digest.hex() != info.digest) stored.fail();
}

bool Database::sealed() const { return contents_->sealed; }

bool Database::intact(const Budget& budget) const {
  return store::is_unchanged(contents_->file, budget);
}

void Database::fail_damaged() const { contents_->file.fail_damaged(); }
void Database::fail_damaged(std::string_view name) const { contents_->file.fail_damaged(name); }

}  // namespace leapslide
