// The parts of a request, by the names that a table's header or a JSON object gives them.
#pragma once

#include "puzzle/rule_option.h"

namespace leapslide::cli {

struct Request {
  std::string id;  // as JSON, to be echoed; empty if there is none
  std::string puzzle, goal, kind, format;
  Rules rules;
  bool any = false;
  double weight = 1;

  ParseOptions options() const { return {goal, kind, rules, format}; }
  std::unique_ptr<Puzzle> parse() const { return leapslide::parse(puzzle, options()); }
  bool operator==(const Request&) const = default;
};

enum class Field : std::uint8_t {
  kPuzzle,
  kGoal,
  kId,
  kKind,
  kFormat,
  kAny,
  kWeight,
  kRule,
  kRuleList,  // such as "rails alike gates=..x"
};

struct Heading {
  // Whether both name the same part of a request.
  bool competes_with(const Heading& other) const {
    return field == other.field && rule == other.rule;
  }

  std::string name;  // folded
  Field field;
  const RuleOption* rule = nullptr;  // for kRule
};

// Null for a name that means nothing here. Case, spaces, - and _ make no difference. Where two
// headings compete, the one at the lower address is preferred.
const Heading* heading_named(std::string_view name);

// Throws InputError if `name`, which is no heading, is nearly that of a rule.
void refuse_near_miss(std::string_view name);

// Throws InputError for a value that cannot be used.
void set_field(Request& request, const Heading& heading, std::string_view value);

}  // namespace leapslide::cli
