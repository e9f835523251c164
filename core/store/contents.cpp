#include "store/contents.h"

#include "base/message.h"
#include "store/bytes.h"
#include "store/entry.h"
#include "store/environment.h"
#include "store/record.h"
#include "store/salvage.h"

namespace leapslide::store {
namespace {

constexpr std::size_t kLongestKeyedName = 500;  // LMDB's keys end at 511 bytes
constexpr char kLongName = 'l';

// The name of the table under a key that is only its checksum. If damage has taken the name, a
// stand-in lets `verify` report the table and `remove` drop it.
std::string long_name(std::string_view key, const File& file, std::uint64_t offset,
                      std::size_t bytes) {
  std::string value;
  if (const std::optional<std::string> record = read_record(file, offset, kEntryMark)) {
    if (const std::optional<Entry> entry = decode_entry(*record)) return entry->info.spec.name;
  } else if (bytes > kEntryMark.size()) {
    std::string name(file.read(offset + kEntryMark.size(), bytes - kEntryMark.size(), value));
    if (stored_key(name) == key) return name;
  }
  return "unnamed:" + std::to_string(checksum(key));
}

// Leaves `offsets` empty, and returns false, if the seal does not hold.
bool ask_lmdb(Contents& contents, const Budget& budget) {
  const std::filesystem::path path = contents.file.shown();
  for (;; contents.file = File(path)) {
    const std::optional<Seal> seal = check_seal(contents.file, budget);
    if (!seal) return false;
    const Environment lmdb(path, contents.file, Environment::Access::kRead);
    if (!lmdb.opened_the_same_file()) continue;  // a writer has just published
    const char* first = nullptr;
    lmdb.for_each([&](std::string_view key, std::string_view value) {
      if (first == nullptr) first = value.data();
      const std::uint64_t offset = seal->first_value + (value.data() - first);
      contents.offsets.emplace_hint(
          contents.offsets.end(),
          key.starts_with(kLongName)
              ? entry_key(long_name(key, contents.file, offset, value.size()))
              : std::string(key),
          offset);
    });
    return contents.sealed = true;
  }
}

// Whether this is a damaged file of ours. `mdb_copy -c` drops the seal, so an LMDB file that
// holds entries counts too.
bool is_ours(const File& file, const Budget& budget) {
  constexpr std::uint64_t kLmdbMagicAt = 16;
  std::string bytes;
  if (is_marked(file)) return true;
  if (file.read(kLmdbMagicAt, 4, bytes) != "\xde\xc0\xef\xbe") return false;
  bool has_entries = false;
  find_records(file, kEntryMark, budget,
               [&](std::uint64_t, std::string_view) { has_entries = true; });
  return has_entries;
}

[[noreturn]] void fail_foreign(const File& file) {
  throw DatabaseError(
      say("{} is not a Leapslide database, or has lost its beginning; check the name, or run "
          "pdbgen build with --db and a new one",
          file.shown()));
}

}  // namespace

std::string entry_key(std::string_view table) { return std::string("t").append(table); }

std::string stored_key(std::string_view table) {
  if (table.size() <= kLongestKeyedName) return entry_key(table);
  std::string key(1, kLongName);
  put_fixed(key, checksum(table));
  return key;
}

std::string damaged_entry(std::string_view table) {
  return std::string(kEntryMark).append(table.size() <= kLongestKeyedName ? "" : table);
}

std::string segment_key(std::uint64_t checksum) {
  std::string key = "s";
  put_fixed(key, checksum);
  return key;
}

Contents Contents::read(const std::filesystem::path& path, const Budget& budget) {
  Contents contents{File(path)};
  if (ask_lmdb(contents, budget)) return contents;
  if (contents.file.size() == 0) {
    throw DatabaseError(say("{} is empty; fill it with: pdbgen build --db {}", path, path));
  }
  if (!is_ours(contents.file, budget)) fail_foreign(contents.file);
  contents.file.fail_damaged();
}

Contents Contents::salvage(const std::filesystem::path& path, const Budget& budget) {
  Contents contents{File(path)};
  if (ask_lmdb(contents, budget) || contents.file.size() == 0) return contents;
  if (!is_ours(contents.file, budget)) fail_foreign(contents.file);
  find_tables(contents, budget);
  return contents;
}

std::optional<std::uint64_t> Contents::find(std::string_view key) const {
  const auto found = offsets.find(key);
  if (found == offsets.end()) return std::nullopt;
  return found->second;
}

std::vector<std::string> Contents::tables(std::string_view prefix) const {
  const std::string start = entry_key(prefix);
  std::vector<std::string> names;
  for (auto at = offsets.lower_bound(start); at != offsets.end() && at->first.starts_with(start);
       ++at) {
    names.push_back(at->first.substr(start.size() - prefix.size()));
  }
  return names;
}

}  // namespace leapslide::store
