#include "solver/table_cache.h"

#include "retrograde/retrograde.h"
#include "solver/families.h"

namespace leapslide {

void TableCache::shrink_to(std::uint64_t bytes) {
  constexpr std::uint64_t kOverhead = 64 << 10;  // so that tiny tables cannot pile up unbounded
  const std::lock_guard lock(mutex_);
  std::vector<Entries::iterator> idle;
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    if (entry->second.users == 0) idle.push_back(entry);
  }
  std::ranges::sort(idle, std::greater(), [](auto entry) { return entry->second.last_use; });
  for (std::uint64_t kept = 0; const Entries::iterator place : idle) {
    const Entry& entry = place->second;
    kept += kOverhead + entry.reader_bytes + (entry.table ? entry.table->bytes() : 0);
    if (kept > bytes) entries_.erase(place);
  }
}

JobTables::~JobTables() {
  if (leases_.empty()) return;
  const std::lock_guard lock(cache_.mutex_);
  for (Lease& lease : leases_) {
    TableCache::Entry& entry = lease.entry->second;
    if (lease.reader) entry.idle_readers.push_back(std::move(lease.reader));
    entry.last_use = ++cache_.uses_;
    --entry.users;
  }
}

std::vector<std::string> JobTables::stored(std::string_view prefix) const {
  return cache_.store_ ? cache_.store_->names(prefix) : std::vector<std::string>();
}

bool JobTables::is_stored(std::string_view name) const {
  return cache_.store_ && cache_.store_->has(name);
}

bool JobTables::in_memory(std::string_view name) const { return cached(name) != nullptr; }

std::shared_ptr<const Table> JobTables::cached(std::string_view name) const {
  const std::lock_guard lock(cache_.mutex_);
  const auto entry = cache_.entries_.find(name);
  return entry == cache_.entries_.end() ? nullptr : entry->second.table;
}

// The usual case in a batch, and so it takes the lock only once.
TableReader* JobTables::reuse_reader(std::string_view name) {
  if (!leases_.empty()) return nullptr;
  const std::lock_guard lock(cache_.mutex_);
  const auto found = cache_.entries_.find(name);
  if (found == cache_.entries_.end()) return nullptr;
  TableCache::Entry& entry = found->second;
  if (!entry.stored || entry.idle_readers.empty()) return nullptr;
  ++entry.users;
  leases_.push_back({found, std::move(entry.idle_readers.back())});
  entry.idle_readers.pop_back();
  return leases_.back().reader.get();
}

JobTables::Lease& JobTables::lease(std::string_view name, bool with_reader) {
  auto lease = std::ranges::find_if(leases_, [&](auto& one) { return one.entry->first == name; });
  if (lease != leases_.end() && (lease->reader || !with_reader)) return *lease;
  const std::lock_guard lock(cache_.mutex_);
  if (lease == leases_.end()) {
    auto entry = cache_.entries_.find(name);
    if (entry == cache_.entries_.end())
      entry = cache_.entries_.try_emplace(std::string(name)).first;
    lease = leases_.insert(leases_.end(), Lease{entry});
    ++entry->second.users;
  }
  if (auto& idle = lease->entry->second.idle_readers; with_reader && !idle.empty()) {
    lease->reader = std::move(idle.back());
    idle.pop_back();
  }
  return *lease;
}

TableReader* JobTables::reader(std::string_view name) {
  if (TableReader* idle = reuse_reader(name)) return idle;
  const bool generated = !is_stored(name);
  if (generated && !in_memory(name)) return nullptr;
  const std::shared_ptr<const Table> table = generated ? load(name) : nullptr;
  Lease& own = lease(name, /*with_reader=*/true);
  if (!own.reader) own.reader = generated ? read_in_memory(*table) : open_stored(own);
  return own.reader.get();
}

// Jobs share the blocks that they unpack if the whole table would fit, and else each keeps its own.
std::unique_ptr<TableReader> JobTables::open_stored(Lease& lease) {
  constexpr std::uint64_t kUnlimitedMemory = 256 << 20;  // spares a lookup the reading of cgroups
  const std::uint64_t memory = budget_.memory_or(kUnlimitedMemory);
  auto& [name, entry] = *lease.entry;
  const TableStore::Footprint footprint = cache_.store_->footprint(name);
  cache_.shrink_to(budget_.memory_or(kCountless) / 2);
  const std::lock_guard lock(cache_.mutex_);
  entry.stored = true;
  if (entry.table && !entry.table->unpacker) return read_in_memory(*entry.table);
  if (footprint.sparse || footprint.bytes > memory / 3) {
    entry.reader_bytes += std::min(footprint.bytes, memory / 8);
    return cache_.store_->reader(name, memory / 8);
  }
  if (!entry.table)
    entry.table = std::make_shared<const Table>(cache_.store_->load_as_needed(name));
  return cache_.store_->reader(entry.table);
}

std::shared_ptr<const Table> JobTables::load(std::string_view name) {
  std::shared_ptr<const Table> table = hold(name, /*whole=*/true);
  if (table->unpacker) table->unpacker->need_all(budget_);  // an earlier load may have wanted less
  return table;
}

std::shared_ptr<const Table> JobTables::load_as_needed(std::string_view name) {
  return hold(name, /*whole=*/false);
}

std::shared_ptr<const Table> JobTables::hold(std::string_view name, bool whole) {
  Lease& own = lease(name, /*with_reader=*/false);
  if (own.table) return own.table;
  std::shared_ptr<const Table> table = cached(name);
  std::unique_lock turn(cache_.unpacking_, std::defer_lock);
  if (!table && is_stored(name)) {
    turn.lock();
    table = cached(name);  // the job whose turn it was may have wanted this one
  }
  if (!table) {
    cache_.shrink_to(budget_.memory() / kIdleShare);
    table = std::make_shared<const Table>(fetch(name, whole));
    const std::lock_guard lock(cache_.mutex_);
    std::shared_ptr<const Table>& shared = own.entry->second.table;
    if (!shared) shared = table;
    table = shared;
  }
  held_.grow(table->bytes());
  return own.table = std::move(table);
}

Table JobTables::fetch(std::string_view name, bool whole) {
  if (!is_stored(name)) {
    const std::unique_ptr<Space> space = space_of(name);
    generation_cost_ += space->cost();
    return generate(*space, budget_);
  }
  const TableStore& store = *cache_.store_;
  const TableStore::Footprint footprint = store.footprint(name);
  const Reservation unpacked(budget_, footprint.bytes);
  return whole || footprint.sparse ? store.load(name, budget_.threads(), budget_)
                                   : store.load_as_needed(name);
}

const JobTables::Lease& JobTables::lease_of(const TableReader& reader) const {
  return *std::ranges::find(leases_, &reader, [](const Lease& one) { return one.reader.get(); });
}

const std::string& JobTables::name_of(const TableReader& reader) const {
  return lease_of(reader).entry->first;
}

std::vector<std::string> JobTables::names() const {
  std::vector<std::string> all;
  for (const Lease& lease : leases_) {
    if (lease.reader || lease.table) all.push_back(lease.entry->first);
  }
  return all;
}

bool JobTables::is_generated(const TableReader& reader) const {
  return lease_of(reader).table && !is_stored(name_of(reader));
}

}  // namespace leapslide
