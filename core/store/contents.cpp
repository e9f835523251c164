#include "store/contents.h"

#include "base/message.h"
#include "store/bytes.h"
#include "store/entry.h"
#include "store/environment.h"
#include "store/record.h"

namespace leapslide::store {
namespace {

// Leaves `offsets` empty, and returns false, if the seal does not hold.
bool ask_lmdb(Contents& contents) {
  const std::filesystem::path path = contents.file.shown();
  for (;; contents.file = File(path)) {
    const std::optional<Seal> seal = check_seal(contents.file);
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

// Calls `found` with the offset and the content of each sound record that has this mark.
void search(const File& file, std::string_view mark,
            const std::function<void(std::uint64_t, std::string_view)>& found) {
  constexpr std::uint64_t kStride = 1 << 20;
  std::string window;
  for (std::uint64_t base = 0; !file.read(base, kStride + mark.size(), window).empty();
       base += kStride) {
    for (std::size_t at = window.find(mark); at < kStride; at = window.find(mark, at + 1)) {
      if (const auto content = read_record(file, base + at, mark)) found(base + at, *content);
    }
  }
}

// Whether this is a damaged file of ours. `mdb_copy -c` drops the seal, so an LMDB file that
// holds entries counts too.
bool is_ours(const File& file) {
  constexpr std::uint64_t kLmdbMagicAt = 16;
  std::string bytes;
  if (is_marked(file)) return true;
  if (file.read(kLmdbMagicAt, 4, bytes) != "\xde\xc0\xef\xbe") return false;
  bool has_entries = false;
  search(file, kEntryMark, [&](std::uint64_t, std::string_view) { has_entries = true; });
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

Contents Contents::read(const std::filesystem::path& path) {
  Contents contents{File(path)};
  if (ask_lmdb(contents)) return contents;
  if (contents.file.size() == 0) {
    throw DatabaseError(say("{} is empty; fill it with: pdbgen build --db {}", path, path));
  }
  if (!is_ours(contents.file)) fail_foreign(contents.file);
  contents.file.fail_damaged();
}

Contents Contents::salvage(const std::filesystem::path& path) {
  Contents contents{File(path)};
  if (ask_lmdb(contents) || contents.file.size() == 0) return contents;
  if (!is_ours(contents.file)) fail_foreign(contents.file);
  search(contents.file, kEntryMark, [&](std::uint64_t offset, std::string_view content) {
    if (const std::optional<Entry> entry = decode_entry(content)) {
      contents.offsets.emplace(entry_key(entry->info.spec.name), offset);
    }
  });
  search(contents.file, kSegmentMark, [&](std::uint64_t offset, std::string_view content) {
    contents.offsets.emplace(segment_key(checksum(content)), offset);
  });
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
