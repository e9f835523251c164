#include "puzzle/table_reader.h"

namespace leapslide {
namespace {

class MemoryReader final : public TableReader {
 public:
  explicit MemoryReader(const Table& table) : table_(table), whole_(TablePart::of(table)) {}

  std::unique_ptr<TableReader> clone() const override { return read_in_memory(table_); }
  Distance at(Rank rank) override { return table_.at(rank); }
  void scan(RankRange range, const Visitor& visit) override { visit(whole_.within(range)); }
  Rank skip(Rank rank, std::uint64_t values) override {
    const TablePart rest = whole_.within({rank, table_.size});
    return values < rest.size() ? rest.rank(values) : table_.size;
  }

 private:
  const Table& table_;
  TablePart whole_;
};

}  // namespace

TablePart TablePart::of(const Table& table) {
  const std::uint64_t entries = table.sparse ? table.ranks.size() : table.size;
  return {table.values.span().first(entries * table.width), table.ranks.span(), table.width, 0};
}

TablePart TablePart::within(RankRange range) const {
  const auto index_of = [&](Rank bound) -> std::size_t {
    if (ranks.empty()) return std::clamp(bound, first, first + size()) - first;
    return std::ranges::lower_bound(ranks, bound) - ranks.begin();
  };
  const std::size_t begin = index_of(range.begin);
  const std::size_t count = std::max(index_of(range.end), begin) - begin;
  return {values.subspan(begin * width, count * width),
          ranks.empty() ? ranks : ranks.subspan(begin, count), width, first + begin};
}

std::unique_ptr<TableReader> read_in_memory(const Table& table) {
  return std::make_unique<MemoryReader>(table);
}

}  // namespace leapslide
