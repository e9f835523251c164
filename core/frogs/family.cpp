#include "frogs/family.h"

#include "base/message.h"
#include "frogs/candidates.h"
#include "frogs/move_wording.h"
#include "frogs/notation.h"
#include "frogs/tables/end.h"
#include "frogs/tables/exact.h"
#include "frogs/tables/ranking.h"
#include "frogs/tables/window.h"

namespace leapslide::frogs {
namespace {

constexpr auto kRuleOptions = std::to_array<RuleOption>({
    {.name = "backward",
     .help = [] { return say("frogs may also move backward"); },
     .type = RuleOption::Type::kSwitch,
     .get = get_rule<&Rules::backward>,
     .set = set_rule<&Rules::backward>},
    {.name = "jump-any",
     .help = [] { return say("frogs may jump either colour"); },
     .type = RuleOption::Type::kSwitch,
     .get = get_rule<&Rules::jump_any>,
     .set = set_rule<&Rules::jump_any>},
    {.name = "max-jump",
     .help = [] { return say("frogs may jump up to N frogs at once (default: 1)"); },
     .type = RuleOption::Type::kNumber,
     .value_name = "N",
     .least = 1,
     .most = 100'000,
     .get = get_rule<&Rules::max_jump>,
     .set = set_rule<&Rules::max_jump>},
});

std::unique_ptr<Space> space_named(std::string_view table) {
  const std::optional<TableName> name = TableName::read(table);
  if (!name) return nullptr;
  if (name->kind == TableName::Kind::kExact) {
    return Ranking::fits(counts_of(name->goal)) ? exact_space(*name) : nullptr;
  }
  if (!is_usable_pattern(*name)) return nullptr;
  return name->kind == TableName::Kind::kWindow ? window_space(*name) : end_space(*name);
}

// Equal sides with one gap, whose forward-only tables hold unequal sides too; and dead windows.
std::optional<std::vector<std::string>> standard_set(std::string_view name,
                                                     const BuildRequest& request) {
  constexpr unsigned kPairs = 12, kMostPairs = (kShortRowCells - 1) / 2, kWindowGaps = 3;
  if (name != kFamily.kind) return std::nullopt;
  const unsigned most = request.up_to.value_or(kPairs);
  if (most == 0 || most > kMostPairs || !Ranking::fits({most, most, 1})) {
    throw InputError(
        say("frog tables cannot be made for {} pairs: choose a smaller --up-to, "
            "and at least 1",
            most));
  }
  std::vector<std::string> tables;
  for (unsigned pairs = 1; pairs <= most; ++pairs) {
    tables.push_back(TableName::exact(sorted_row({pairs, pairs, 1}), request.rules).text());
  }
  if (request.rules.backward || request.rules.jump_any) return tables;
  for (unsigned gaps = 1; gaps <= kWindowGaps; ++gaps) {
    const Row goal = sorted_row({kMostPairs, kMostPairs, gaps});
    const Rules rules = normal_rules(request.rules, 2 * kMostPairs);
    for (std::string& table : pattern_tables(goal, rules, ~std::uint64_t{0})) {
      tables.push_back(std::move(table));
    }
  }
  return tables;
}

}  // namespace

constinit const Family kFamily{.kind = "frogs",
                               .notations = {&kNotation, 1},
                               .rule_options = kRuleOptions,
                               .move_wording = &kMoveWording,
                               .space = space_named,
                               .table_set = standard_set,
                               .standard_set = "frogs"};

}  // namespace leapslide::frogs
