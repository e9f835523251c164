#include "store/contents.h"

#include "base/message.h"
#include "store/bytes.h"
#include "store/environment.h"
#include "store/record.h"
#include "store/salvage.h"

namespace leapslide::store {
namespace {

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
      contents.offsets.emplace_hint(contents.offsets.end(), key,
                                    seal->first_value + (value.data() - first));
    });
    return true;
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
