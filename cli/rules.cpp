#include "cli/rules.h"

#include "cli/input.h"
#include "cli/json_value.h"
#include "cli/text.h"
#include "puzzle/metric.h"
#include "solver/families.h"

namespace leapslide::cli {
namespace {

using Type = RuleOption::Type;

std::string folded_word(std::string_view value) { return fold_name(excerpt(value)); }

bool says_any_of(std::string_view value, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, folded_word(value)) != 0;
}

// The option must have been given.
std::uint64_t option_value(const RuleOption& option, const Arguments& arguments) {
  if (option.type == Type::kSwitch) return 1;
  if (option.type == Type::kChoice) return arguments.choice(option.name, option.choices).value();
  return arguments.number(option.name, option.least, option.most).value();
}

std::uint64_t member_value(const RuleOption& option, std::string_view value) {
  const std::string name = member_name(option);
  if (option.type == Type::kChoice) return read_choice(name, folded_word(value), option.choices);
  if (option.type == Type::kNumber) {
    if (value.ends_with(".0")) value.remove_suffix(2);  // as spreadsheets write it
    return read_number(name, narrowed(value), option.least, option.most);
  }
  return read_switch(name, value) ? 1 : 0;
}

Json value_json(const RuleOption& option, const Rules& rules) {
  if (option.type == Type::kText) return rules.*option.text;
  const unsigned value = option.get(rules);
  if (option.type == Type::kSwitch) return value != 0;
  if (option.type == Type::kChoice) return option.choices[value];
  return value;
}

std::span<const RuleOption> options_of(const Puzzle& puzzle) {
  const Family* family = family_of(puzzle);
  return family != nullptr ? family->rule_options : std::span<const RuleOption>();
}

}  // namespace

Options rule_options() {
  Options options;
  for (const RuleOption* option : all_rule_options()) {
    options.push_back({option->name, option->value_name, option->help()});
  }
  return options;
}

Rules read_rules(const Arguments& arguments, Rules rules) {
  if (arguments.has("rails") && arguments.has("no-rails")) {
    throw InputError(say("give either --rails or --no-rails, not both"));
  }
  for (const RuleOption* option : all_rule_options()) {
    if (!arguments.has(option->name)) continue;
    if (option->type == Type::kText) {
      rules.*option->text = text_or_file(std::string(arguments.text(option->name)));
    } else {
      option->set(rules, static_cast<unsigned>(option_value(*option, arguments)));
    }
  }
  return rules;
}

std::string member_name(const RuleOption& option) {
  std::string name(option.name);
  std::ranges::replace(name, '-', '_');
  return name;
}

void read_rule(const RuleOption& option, std::string_view value, Rules& rules) {
  if (option.type == Type::kText) {
    rules.*option.text = says_no(value) ? "" : value;
  } else {
    option.set(rules, static_cast<unsigned>(member_value(option, value)));
  }
}

bool says_no(std::string_view value) { return says_any_of(value, {"false", "no", "0", "否"}); }

bool read_switch(std::string_view name, std::string_view value) {
  if (says_no(value)) return false;
  if (says_any_of(value, {"true", "yes", "1", "是"})) return true;
  throw InputError(say("{} takes true or false", name));
}

Json rules_json(const Puzzle& puzzle) {
  const Rules rules = puzzle.rules();
  Json all = Json::object();
  // A metric is stated even where it is not a choice.
  if (has_metric(puzzle)) all[std::string(kMetricOption)] = metric_name(rules.metric);
  for (const RuleOption& option : options_of(puzzle)) {
    if (!option.rare || option.is_changed_in(rules))
      all[member_name(option)] = value_json(option, rules);
  }
  return all;
}

Json changed_rules_json(const Puzzle& puzzle) {
  const Rules rules = puzzle.rules();
  Json changed = Json::object();
  for (const RuleOption& option : options_of(puzzle)) {
    if (option.is_changed_in(rules)) changed[member_name(option)] = value_json(option, rules);
  }
  return changed;
}

}  // namespace leapslide::cli
