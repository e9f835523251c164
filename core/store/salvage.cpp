#include "store/salvage.h"

#include "store/bytes.h"
#include "store/record.h"
#include "store/stored_table.h"

namespace leapslide::store {
namespace {

constexpr std::uint64_t kNoRecord = 0;  // LMDB's header is there, so it reads as a damaged entry

class Salvage {
 public:
  Salvage(Contents& contents, const Budget& budget) : contents_(contents), budget_(budget) {}

  void run() {
    find_records(contents_.file, kEntryMark, budget_,
                 [&](std::uint64_t offset, std::string_view content) {
                   if (const std::optional<Entry> entry = decode_entry(content)) {
                     entries_[entry->info.spec.name].emplace(checksum(content), offset);
                   }
                 });
    find_records(contents_.file, kSegmentMark, budget_,
                 [&](std::uint64_t offset, std::string_view content) {
                   contents_.offsets.emplace(segment_key(checksum(content)), offset);
                   copies_[checksum(content)].push_back(offset);
                 });
    for (const auto& [name, versions] : entries_) choose_entry(name, versions);
  }

 private:
  using Versions = std::map<std::uint64_t, std::uint64_t>;  // offsets, by checksum

  // If whole versions have different distances, nothing tells which is live: that is damage.
  void choose_entry(const std::string& name, const Versions& versions) {
    std::uint64_t& chosen = contents_.offsets[entry_key(name)];
    std::map<std::string, std::uint64_t> whole;  // offsets, by digest
    for (const auto& [sum, offset] : versions) {
      chosen = offset;
      StoredTable table(contents_, name);
      for (std::size_t segment = 0; segment < table.entry().segments.size(); ++segment) {
        choose_copy(table, segment);
      }
      if (versions.size() == 1) return;
      if (table.intact(budget_)) whole.emplace(table.info().digest, offset);
    }
    chosen = whole.size() == 1 ? whole.begin()->second : kNoRecord;
  }

  // `table` is copied for each trial, as it remembers where it has found a segment.
  void choose_copy(const StoredTable& table, std::size_t segment) {
    const std::uint64_t sum = table.entry().segments[segment].checksum;
    std::vector<std::uint64_t>& copies = copies_[sum];
    if (copies.size() < 2) return;
    for (const std::uint64_t offset : copies) {
      contents_.offsets[segment_key(sum)] = offset;
      if (!StoredTable(table).segment_intact(segment, budget_)) continue;
      copies.assign(1, offset);
      return;
    }
  }

  Contents& contents_;
  const Budget& budget_;
  std::map<std::string, Versions> entries_;                     // by the table's name
  std::map<std::uint64_t, std::vector<std::uint64_t>> copies_;  // by the segment's checksum
};

}  // namespace

void find_records(const File& file, std::string_view mark, const Budget& budget,
                  const std::function<void(std::uint64_t, std::string_view)>& found) {
  constexpr std::uint64_t kStride = 1 << 20;
  std::string window;
  for (std::uint64_t base = 0; !file.read(base, kStride + mark.size(), window).empty();
       base += kStride) {
    budget.check();
    for (std::size_t at = window.find(mark); at < kStride; at = window.find(mark, at + 1)) {
      if (const auto content = read_record(file, base + at, mark)) found(base + at, *content);
      budget.check();
    }
  }
}

void find_tables(Contents& contents, const Budget& budget) { Salvage(contents, budget).run(); }

}  // namespace leapslide::store
