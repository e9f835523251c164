#include "store/seal.h"

#include <algorithm>
#include <span>

#include "base/message.h"
#include "store/bytes.h"

namespace leapslide::store {
namespace {

// LMDB's pages are whole numbers of these, and its two meta pages use their first 152 bytes.
constexpr std::uint64_t kSheet = 4096;
constexpr std::uint64_t kSealAt = 256, kChecksumAt = kSheet - 8;
constexpr std::string_view kMark = "Leapslide tables";
// A second mark shows that a file whose first page is lost is ours, and so may be repaired.
constexpr std::uint64_t kSpareAt = kSheet + kSealAt;
constexpr std::string_view kSpareMark = "Leapslide page 2";

// Each sheet's checksum seeds the next.
std::uint64_t chained(std::string_view sheets, std::uint64_t chain) {
  for (std::size_t at = 0; at < sheets.size(); at += kSheet)
    chain = checksum(sheets.substr(at, kSheet), chain);
  return chain;
}

std::uint64_t checksum_of(const File& file, std::span<const Extent> extents, const Budget& budget) {
  constexpr std::uint64_t kMaxRead = 4 * kSheet;
  std::uint64_t chain = 0;
  std::string buffer;
  for (const auto [offset, size] : extents) {
    for (std::uint64_t done = 0; done < size; done += kMaxRead) {
      budget.check();
      chain = chained(file.read(offset + done, std::min(kMaxRead, size - done), buffer), chain);
    }
  }
  return chain;
}

// The same for a file that has just been written, and so is in the system's cache.
std::uint64_t new_file_checksum(const File& file, const Budget& budget) {
  std::uint64_t chain = 0;
  file.for_each_window([&](std::uint64_t offset, std::string_view bytes) {
    budget.check();
    chain = chained(bytes.substr(offset == 0 ? kSheet : 0), chain);
  });
  return chain;
}

std::uint64_t file_checksum(const File& file, const Budget& budget) {
  const Extent rest{kSheet, std::max(file.size(), kSheet) - kSheet};
  return checksum_of(file, {&rest, 1}, budget);
}

// What LMDB may read: everything after the first sheet but the pages that hold one large value.
// Only such a value begins right after a page's header, for a leaf has its index there.
std::vector<Extent> tree_of(std::vector<Extent> values, std::uint64_t page,
                            std::uint64_t file_size) {
  constexpr std::uint64_t kPageHeader = 16;
  std::sort(values.begin(), values.end(), [](Extent a, Extent b) { return a.offset < b.offset; });
  std::vector<Extent> tree;
  std::uint64_t begin = kSheet;
  const auto add_up_to = [&](std::uint64_t end) {
    if (end > begin) tree.push_back({begin, end - begin});
  };
  for (const auto [offset, size] : values) {
    if (offset % page != kPageHeader) continue;
    add_up_to(offset - kPageHeader);
    begin = (offset + size + page - 1) / page * page;
  }
  add_up_to(file_size);
  return tree;
}

}  // namespace

void write_seal(const File& file, std::uint64_t page, const std::vector<Extent>& values,
                const Budget& budget) {
  file.write(kSpareAt, kSpareMark);
  const std::vector<Extent> tree = tree_of(values, page, file.size());
  std::string sheet;
  file.read(0, kSealAt, sheet);
  sheet += kMark;
  put_fixed(sheet, kFormatVersion);
  for (const std::uint64_t number :
       {file.size(), values.empty() ? 0 : values.front().offset, new_file_checksum(file, budget),
        checksum_of(file, tree, budget)}) {
    put_fixed(sheet, number);
  }
  put_varint(sheet, tree.size());
  for (std::uint64_t end = 0; const auto [offset, size] : tree) {
    put_varint(sheet, (offset - end) / kSheet);
    put_varint(sheet, size / kSheet);
    end = offset + size;
  }
  if (sheet.size() > kChecksumAt) {
    throw DatabaseError(say("{} cannot hold more tables; put them in another file", file.shown()));
  }
  sheet.resize(kChecksumAt);
  put_fixed(sheet, checksum(sheet));
  file.write(0, sheet);
}

bool is_marked(const File& file) {
  std::string bytes;
  return file.read(kSealAt, kMark.size(), bytes) == kMark ||
         file.read(kSpareAt, kSpareMark.size(), bytes) == kSpareMark;
}

std::optional<Seal> check_seal(const File& file, const Budget& budget) {
  std::string sheet;
  Parser in(file.read(0, kSheet, sheet));
  in.take(kSealAt);
  if (in.take(kMark.size()) != kMark) return std::nullopt;
  if (const auto version = in.fixed<std::uint32_t>(); version > kFormatVersion) {
    throw DatabaseError(
        say("{} has format version {}, newer than this program's {}; upgrade Leapslide, or delete "
            "the file and run pdbgen build",
            file.shown(), version, kFormatVersion));
  }
  if (sheet.size() != kSheet ||
      checksum({sheet.data(), kChecksumAt}) != load_fixed<std::uint64_t>(&sheet[kChecksumAt])) {
    return std::nullopt;
  }
  const auto file_size = in.fixed<std::uint64_t>();
  const Seal seal{in.fixed<std::uint64_t>(), in.fixed<std::uint64_t>()};
  const auto tree_checksum = in.fixed<std::uint64_t>();
  std::vector<Extent> tree;
  for (std::uint64_t left = in.varint(), end = 0; left != 0; --left) {
    const std::uint64_t offset = end + in.varint() * kSheet, size = in.varint() * kSheet;
    if (in.failed() || offset > file_size || size > file_size - offset) return std::nullopt;
    tree.push_back({offset, size});
    end = offset + size;
  }
  if (file.size() != file_size || checksum_of(file, tree, budget) != tree_checksum) {
    return std::nullopt;
  }
  return seal;
}

bool is_unchanged(const File& file, const Budget& budget) {
  const std::optional<Seal> seal = check_seal(file, budget);
  return seal && file_checksum(file, budget) == seal->file_checksum;
}

}  // namespace leapslide::store
