#include "frogs/bounds/patterns.h"

namespace leapslide::frogs {
namespace {

// Wider windows find few more dead rows.
constexpr unsigned kWidestWindow = 12;
constexpr std::size_t kLongestName = 200;  // a goal is spelt out in its table's name

unsigned widest(unsigned limit, unsigned gaps, Rank fillings) {
  unsigned width = std::min(limit, Fillings::kMaxWidth);
  while (width > 0 && Fillings(width, gaps).size() > fillings) --width;
  return width;
}

}  // namespace

std::optional<TableName> window_table(const Row& goal, const Rules& rules, Rank size) {
  // With backward moves, a dead window proves only that one is needed. That adds to the balance,
  // which is no bound once frogs may jump their own colour.
  if (rules.backward && rules.jump_any) return std::nullopt;
  const Counts counts = counts_of(goal);
  const unsigned width = widest(std::min(counts.cells(), kWidestWindow), counts.gaps,
                                size / Window::sides(counts.gaps));
  const TableName name = TableName::window(width, goal, rules);
  if (!is_usable_pattern(name) || name.text().size() > kLongestName) return std::nullopt;
  return name;
}

std::optional<std::array<TableName, 2>> end_tables(const Row& goal, const Rules& rules, Rank size) {
  if (!rules.backward && !rules.jump_any) return std::nullopt;  // the balance is exact already
  const Counts counts = counts_of(goal);
  const unsigned left = widest((counts.cells() + 1) / 2, counts.gaps, size);
  const unsigned right = std::min(left, counts.cells() - left);
  const std::array names{TableName::end(left, goal, rules),
                         TableName::end(right, mirrored(goal), rules)};
  if (!std::ranges::all_of(names, is_usable_pattern)) return std::nullopt;
  return names;
}

DeadWindows::DeadWindows(const TableName& name, Counts counts, TableSource& tables)
    : table_(tables.load(name.text())),
      fillings_(name.width, name.gaps),
      width_(name.width),
      counts_(counts) {}

bool DeadWindows::is_dead(ShortRow cells, Counts before) const {
  const Window window{cells, before.gaps, before.rights > 0,
                      before.lefts + count(cells.lefts) < counts_.lefts};
  return table_->at(window.rank(fillings_, counts_.gaps)) == kInfinite;
}

bool DeadWindows::anywhere(const PackedRow& row) const {
  for (Counts before; before.cells() + width_ <= counts_.cells(); before.add(row[before.cells()])) {
    if (is_dead(row.slice(before.cells(), width_), before)) return true;
  }
  return false;
}

bool DeadWindows::around(const PackedRow& row, Move move, Counts first) const {
  const auto [low, high] = std::minmax(move.from, move.to);
  const Cell earliest = std::max(high + 1, width_) - width_;
  const Cell latest = std::min(low, counts_.cells() - width_);
  for (const Cell start : {earliest, (earliest + latest) / 2, latest}) {
    const ShortRow cells = row.slice(start, width_);
    const Word lead = low_bits(low - start);
    const Counts before{first.rights - count(cells.rights & lead),
                        first.lefts - count(cells.lefts & lead),
                        first.gaps - count(~cells.frogs() & lead)};
    if (is_dead(cells, before)) return true;
  }
  return false;
}

EndDistances::End::End(const TableName& name, TableSource& tables)
    : table(tables.load(name.text())), fillings(name.width, name.gaps), width(name.width) {}

EndDistances::EndDistances(const std::array<TableName, 2>& names, TableSource& tables)
    : left_(names[0], tables), right_(names[1], tables) {}

Distance EndDistances::sum(const PackedRow& row, const PackedRow& mirror) const {
  const Distance left = left_.at(row), right = right_.at(mirror);
  return left == kInfinite || right == kInfinite ? kInfinite : left + right;
}

}  // namespace leapslide::frogs
