#include "cli/fields.h"

#include "cli/json.h"
#include "cli/options.h"
#include "cli/rules.h"
#include "solver/families.h"
#include "text/characters.h"

namespace leapslide::cli {
namespace {

using enum Field;

constexpr std::size_t kLongestName = 32;

std::string folded_name(const RuleOption& rule) {
  std::string name(rule.name);
  std::erase(name, '-');
  return name;
}

std::vector<Heading> list_headings() {
  std::vector<Heading> all;
  const auto add = [&](Field field, std::initializer_list<const char*> names) {
    for (const char* name : names) all.push_back({name, field});
  };
  add(kPuzzle, {"puzzle", "board", "layout", "position", "start", "tiles", "frogs", "code", "布局",
                "棋盘", "题目"});
  add(kGoal, {"goal", "goalstate", "target", "目标"});
  add(kId, {"id", "instance", "编号", "name", "title", "名称", "名字"});
  add(kKind, {"kind"});
  add(kFormat, {"format"});
  add(kAny, {"any"});
  add(kWeight, {"weight"});
  for (const RuleOption* rule : all_rule_options())
    all.push_back({folded_name(*rule), kRule, rule});
  add(kRuleList, {"rules"});
  return all;
}

struct RuleName {
  std::string written, folded;
  bool rare = false;
};

// The names that a slip must not turn into an ignored member.
std::vector<RuleName> list_rule_names() {
  std::vector<RuleName> names{{"goal", "goal"}, {"kind", "kind"}};
  for (const RuleOption* rule : all_rule_options()) {
    names.push_back({member_name(*rule), folded_name(*rule), rule->rare});
  }
  return names;
}

bool is_turned_off(std::string_view value) {
  const std::string word = fold_name(excerpt(value));
  return says_no(value) || word.empty() || word == "none" || word == "free";
}

// Words that are each a rule's name, with =VALUE unless it is a switch.
void read_rule_list(std::string_view list, Rules& rules) {
  for (std::string_view word; !(word = take_word(list)).empty();) {
    const std::string_view whole = word;
    const Heading* heading = heading_named(take_until(word, '='));
    if (heading == nullptr || heading->field != kRule ||
        (word.empty() && heading->rule->type != RuleOption::Type::kSwitch)) {
      throw InputError(
          say("{} is not a rule; write such as rails or gates=DRAWING", excerpt(whole)));
    }
    read_rule(*heading->rule, word.empty() ? "true" : word, rules);
  }
}

}  // namespace

const Heading* heading_named(std::string_view name) {
  static const std::vector<Heading> headings = list_headings();
  auto heading = std::ranges::find(headings, name, &Heading::name);
  if (heading == headings.end() && name.size() <= kLongestName) {
    heading = std::ranges::find(headings, fold_name(name), &Heading::name);
  }
  return heading == headings.end() ? nullptr : &*heading;
}

void refuse_near_miss(std::string_view name) {
  if (name.size() > kLongestName) return;
  const std::string folded = fold_name(name);
  static const std::vector<RuleName> rules = list_rule_names();
  for (const auto& [rule, own, rare] : rules) {
    const std::size_t slips = rule.size() > 6 ? 2 : 1;
    const bool alike = folded.size() <= own.size() + slips && own.size() <= folded.size() + slips;
    // The rare ones are a slip from common words, such as dates and ports.
    if (rare ? folded + 's' == own
             : (alike && edit_distance(folded, own) <= slips) ||
                   (slips > 1 && contains(folded, own))) {
      throw InputError(
          say("{} is not the name of a rule; write {}, or another name to have it ignored",
              excerpt(name), rule));
    }
  }
}

void set_field(Request& request, const Heading& heading, std::string_view value) {
  switch (heading.field) {
    case kPuzzle:
      request.puzzle = value;
      break;
    case kGoal:
      request.goal = value;
      break;
    case kId:
      request.id = json_string(value);
      break;
    case kKind:
      request.kind = value;
      break;
    case kFormat:
      request.format = value;
      break;
    case kAny:
      request.any = read_switch(heading.name, value);
      break;
    case kWeight:
      request.weight = read_weight(value);
      break;
    case kRule:
      read_rule(*heading.rule, value, request.rules);
      break;
    case kRuleList:
      if (!is_turned_off(value)) read_rule_list(value, request.rules);
      break;
  }
}

}  // namespace leapslide::cli
