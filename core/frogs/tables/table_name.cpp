#include "frogs/tables/table_name.h"

#include "base/message.h"
#include "frogs/short_row.h"
#include "puzzle/name_scanner.h"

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

unsigned take_count(NameScanner& scanner) {
  const unsigned number = std::min<unsigned>(scanner.number(), kMaxStones);
  scanner.skip(",");
  return number;
}

Rules take_rules(NameScanner& scanner) {
  scanner.skip(":forward");
  return {.backward = scanner.skip(":backward"),
          .jump_any = scanner.skip("-any"),
          .max_jump = scanner.skip("-jump") ? std::max(take_count(scanner), 1U) : 1};
}

Row take_goal(NameScanner& scanner) {
  Row row;
  for (scanner.skip(":"); row.size() < kMaxStones;) {
    const auto* letter = std::ranges::find_if(kLetters, [&](const char& one) {
      return scanner.skip({&one, 1});
    });
    if (letter == kLetters.end()) break;
    row.insert(row.end(), std::max(take_count(scanner), 1U),
               static_cast<Stone>(letter - kLetters.begin()));
  }
  return row;
}

}  // namespace

TableName TableName::exact(const Row& goal, const Rules& rules) {
  const Counts counts = counts_of(goal);
  return {Kind::kExact, counts.cells(), counts.gaps, normal_rules(rules, counts.frogs()), goal};
}

TableName TableName::window(unsigned width, const Row& goal, const Rules& rules) {
  const unsigned gaps = counts_of(goal).gaps;
  // A sorted row with more frogs of each colour than a window holds shows every window that any
  // sorted row does, so all of those goals share one table.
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
  NameScanner scanner(text);
  if (!scanner.skip("frogs:")) return std::nullopt;
  const bool is_window = scanner.skip("window"), is_end = scanner.skip("end");
  const unsigned first = take_count(scanner);
  const unsigned lefts = is_window || is_end ? first : take_count(scanner);
  const unsigned gaps = take_count(scanner);
  const Rules rules = take_rules(scanner);
  Row goal = take_goal(scanner);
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

std::vector<Message> TableName::description() const {
  const Counts counts = counts_of(goal);
  std::vector<Message> phrases{
      kind == Kind::kExact    ? say("exact distances of frogs, {} facing right and {} facing left",
                                    counts.rights, counts.lefts)
      : kind == Kind::kWindow ? say("dead windows of {} cells in a row of frogs", width)
                              : say("lower bounds for the first {} cells of a row of frogs", width),
      say("gaps: {}", gaps),
      rules.backward ? say("backward moves too") : say("forward moves only")};
  if (rules.jump_any) phrases.push_back(say("jumps over either colour"));
  if (rules.max_jump > 1) phrases.push_back(say("jumps over up to {} frogs", rules.max_jump));
  if (kind == Kind::kEnd || !is_sorted(goal)) phrases.push_back(say("towards {}", spec().goal));
  return phrases;
}

}  // namespace leapslide::frogs
