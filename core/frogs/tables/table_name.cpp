#include "frogs/tables/table_name.h"

#include <charconv>

#include "frogs/short_row.h"

namespace leapslide::frogs {
namespace {

constexpr std::string_view kLetters = "_RL";  // by Stone; a shell would take > and < for its own

std::string goal_code(const Row& goal) {
  std::string code;
  for (auto run = goal.begin(); run != goal.end();) {
    const auto end = std::find_if(run, goal.end(), [&](Stone stone) { return stone != *run; });
    code += kLetters[static_cast<unsigned>(*run)];
    if (end - run > 1) code += std::to_string(end - run);
    run = end;
  }
  return code;
}

std::string rules_code(const Rules& rules) {
  std::string code = rules.backward ? "backward" : "forward";
  if (rules.jump_any) code += "-any";
  if (rules.max_jump > 1) code += "-jump" + std::to_string(rules.max_jump);
  return code;
}

// Reads loosely: `read` accepts a name only if it is written back the same.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool skip(std::string_view word) {
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  unsigned number(unsigned absent = 0) {
    const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), absent).ptr;
    rest_.remove_prefix(end - rest_.data());
    skip(",");
    return std::min<unsigned>(absent, kMaxStones);
  }

  Rules rules() {
    skip(":forward");
    return {.backward = skip(":backward"),
            .jump_any = skip("-any"),
            .max_jump = skip("-jump") ? std::max(number(), 1U) : 1};
  }

  Row goal() {
    Row row;
    skip(":");
    while (!rest_.empty() && row.size() < kMaxStones) {
      const std::size_t letter = kLetters.find(rest_.front());
      if (letter == std::string_view::npos) break;
      rest_.remove_prefix(1);
      row.insert(row.end(), number(1), static_cast<Stone>(letter));
    }
    return row;
  }

 private:
  std::string_view rest_;
};

}  // namespace

TableName TableName::exact(const Row& goal, const Rules& rules) {
  const Counts counts = counts_of(goal);
  return {Kind::kExact, counts.cells(), counts.gaps, normal_rules(rules, counts.frogs()), goal};
}

TableName TableName::window(unsigned width, const Row& goal, const Rules& rules) {
  const unsigned gaps = counts_of(goal).gaps;
  // With more frogs of each colour than a window holds, one sorted row has the windows of all.
  return {Kind::kWindow,
          width,
          gaps,
          {.jump_any = rules.jump_any, .max_jump = rules.max_jump},
          is_sorted(goal) ? sorted_row({width + 1, width + 1, gaps}) : goal};
}

TableName TableName::end(unsigned width, const Row& goal, const Rules& rules) {
  return {Kind::kEnd, width, counts_of(goal).gaps, rules, Row(goal.begin(), goal.begin() + width)};
}

std::optional<TableName> TableName::read(std::string_view text) {
  Scanner scanner(text);
  if (!scanner.skip("frogs:")) return std::nullopt;
  const bool is_window = scanner.skip("window"), is_end = scanner.skip("end");
  const unsigned first = scanner.number();
  const unsigned lefts = is_window || is_end ? first : scanner.number();
  const unsigned gaps = scanner.number();
  const Rules rules = scanner.rules();
  Row goal = scanner.goal();
  if (goal.empty()) goal = sorted_row({first, lefts, gaps});

  TableName name = exact(goal, rules);
  if (is_window) name = window(first, goal, rules);
  if (is_end) name = {Kind::kEnd, static_cast<unsigned>(goal.size()), gaps, rules, goal};
  if (name.text() != text || name.width == 0 || name.width > kShortRowCells) return std::nullopt;
  if (is_window && name.width > name.goal.size()) return std::nullopt;
  if (is_end && counts_of(goal).gaps > gaps) return std::nullopt;
  return name;
}

std::string TableName::text() const {
  std::string name = "frogs:";
  if (kind == Kind::kExact) {
    const Counts counts = counts_of(goal);
    name += std::to_string(counts.rights) + ',' + std::to_string(counts.lefts);
  } else {
    name += (kind == Kind::kWindow ? "window" : "end") + std::to_string(width);
  }
  name += ',' + std::to_string(gaps) + ':' + rules_code(rules);
  if (kind == Kind::kEnd || !is_sorted(goal)) name += ':' + goal_code(goal);
  return name;
}

TableSpec TableName::spec() const {
  std::string shown = write_row(goal);
  if (kind == Kind::kEnd) shown += "...";
  if (kind == Kind::kWindow && is_sorted(goal)) shown = "...<" + std::string(gaps, '_') + ">...";
  return {text(), "frogs", kind == Kind::kExact, rules_code(rules), shown, "move"};
}

}  // namespace leapslide::frogs
