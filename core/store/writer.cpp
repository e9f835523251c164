#include "store/writer.h"

#include "base/message.h"
#include "store/draft.h"
#include "store/packer.h"
#include "store/record.h"
#include "store/stored_table.h"

namespace leapslide {
namespace {

std::optional<Database> salvage_if_there(const std::filesystem::path& file, const Budget& budget) {
  std::error_code ignored;
  const bool missing = status(file, ignored).type() == std::filesystem::file_type::not_found;
  if (missing || file_size(file, ignored) == 0) return std::nullopt;
  return Database::salvage(file, budget);
}

}  // namespace

Writer::Writer(const std::filesystem::path& file, const Budget& budget,
               const std::function<void()>& wait)
    : budget_(budget) {
  salvage_if_there(file, budget);  // put no draft beside a foreign file or a device
  draft_ = std::make_unique<store::Draft>(file, [&] {
    wait();
    budget.check();
  });
  old_ = salvage_if_there(file, budget);
}

Writer::~Writer() = default;

bool Writer::finds_damage() {
  if (!finds_damage_) finds_damage_ = old_ && !old_->intact(budget_);
  return *finds_damage_;
}

std::filesystem::path Writer::directory() const { return draft_->path().parent_path(); }

TableInfo Writer::add(const Table& table, unsigned threads) {
  const TablePart whole = TablePart::of(table);
  return add({table.spec, table.census, table.size, table.sparse, table.width, whole.size()},
             store::runs_of({whole.values, whole.ranks, whole.width}, threads));
}

TableInfo Writer::add(const TableInfo& info, const std::function<std::string()>& next_run) {
  const auto next_run_in_time = [&] {
    budget_.check();
    return next_run();
  };
  const store::Entry entry = store::pack_table(
      info, next_run_in_time, [&](const store::Segment& segment, std::string_view bytes) {
        draft_->lmdb().put(store::segment_key(segment.checksum), bytes);
      });
  put_entry(entry);
  return entry.info;
}

void Writer::copy(const Database& from, std::string_view name) {
  if (!carry(from, name, budget_)) from.fail_damaged(name);
}

void Writer::remove(std::string_view name) { settled_.emplace(name); }

bool Writer::commit(const Budget& budget) {
  bool all_sound = true;
  for (const std::string& name : old_ ? old_->names() : std::vector<std::string>()) {
    if (settled_.contains(name) || carry(*old_, name, budget)) continue;
    draft_->lmdb().put(store::stored_key(name), store::damaged_entry(name));
    all_sound = false;
  }
  draft_->publish(budget);
  return all_sound;
}

void Writer::put_entry(const store::Entry& entry) {
  std::string record = store::make_record(store::kEntryMark, store::encode_entry(entry));
  // A small value would share a leaf that may lie anywhere. A large table's entry is worth a
  // page of its own, next to its blocks, so that damage elsewhere cannot cost the table.
  const std::uint64_t page = draft_->lmdb().page_size();
  if (entry.info.stored_bytes > 8 * page)
    record.resize(std::max<std::size_t>(record.size(), page / 2));
  draft_->lmdb().put(store::stored_key(entry.info.spec.name), record);
  settled_.insert(entry.info.spec.name);
}

// Checks each segment as it copies it, so that the table is read only once.
bool Writer::carry(const Database& from, std::string_view name, const Budget& budget) {
  // Damage is told apart from a failure to write, which must end the writer.
  const auto read = [](const auto& step) {
    try {
      step();
      return true;
    } catch (const DatabaseError&) {
      return false;
    }
  };
  std::optional<store::StoredTable> table;
  if (!read([&] { table.emplace(*from.contents_, name); })) return false;
  for (std::uint64_t index = 0; index < table->entry().segments.size(); ++index) {
    budget.check();
    std::string_view bytes;
    if (!read([&] { bytes = table->checked_segment(index); })) return false;
    draft_->lmdb().put(store::segment_key(table->entry().segments[index].checksum), bytes);
  }
  put_entry(table->entry());
  return true;
}

}  // namespace leapslide
