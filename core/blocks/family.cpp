#include "blocks/family.h"

#include "blocks/component/table.h"
#include "blocks/huarong/space.h"
#include "blocks/huarong/standard_board.h"
#include "blocks/melt/melt_space.h"
#include "blocks/move_wording.h"
#include "blocks/notation/notations.h"
#include "blocks/skeleton/space.h"
#include "puzzle/metric.h"

namespace leapslide::blocks {
namespace {

constexpr std::string_view kHuarongSet = "huarong";

constexpr auto kLayouts = std::to_array<NamedPuzzle>({
#include "named_layouts.inc"  // made from data/ by cmake/layouts.cmake
});

constexpr auto kRuleOptions = std::to_array<RuleOption>({
    {.name = kMetricOption,
     .help = [] { return say("what one block move is: piece (the default), slide or step"); },
     .type = RuleOption::Type::kChoice,
     .value_name = "METRIC",
     .choices = kMetricNames,
     .get = get_rule<&Rules::metric>,
     .set = set_rule<&Rules::metric>},
    {.name = "rails",
     .help = [] { return say("straight bars move only along their length, as in Rush Hour"); },
     .type = RuleOption::Type::kSwitch,
     .get = [](const Rules& rules) -> unsigned { return rules.rails.value_or(false); },
     .set = [](Rules& rules, unsigned on) { rules.rails = on != 0; },
     .rare = true},
    {.name = "no-rails",
     .help = [] { return say("every piece moves freely, even on a Rush Hour board"); },
     .type = RuleOption::Type::kSwitch,
     .get = [](const Rules& rules) -> unsigned { return !rules.rails.value_or(true); },
     .set = [](Rules& rules, unsigned on) { rules.rails = on != 0 ? false : rules.rails; },
     .rare = true},
    {.name = "gates",
     .help = [] { return say("only the goal's pieces may enter the cells marked here"); },
     .type = RuleOption::Type::kText,
     .value_name = "DRAWING",
     .text = &Rules::gates,
     .rare = true},
    {.name = "alike",
     .help = [] { return say("any piece of the same shape may fill a place in the goal"); },
     .type = RuleOption::Type::kSwitch,
     .get = get_rule<&Rules::alike>,
     .set = set_rule<&Rules::alike>,
     .rare = true},
    {.name = "parts",
     .help = [] { return say("a name in several places is one rigid piece"); },
     .type = RuleOption::Type::kSwitch,
     .get = get_rule<&Rules::parts>,
     .set = set_rule<&Rules::parts>,
     .rare = true},
    {.name = "directions",
     .help = [] { return say("the only ways that these pieces may go, such as A:LR,B:D"); },
     .type = RuleOption::Type::kText,
     .value_name = "LIST",
     .text = &Rules::directions,
     .rare = true},
});

std::unique_ptr<Space> space(std::string_view table) {
  for (const Metric metric : kMetrics) {
    if (table == huarong::table_name(metric)) return huarong::make_space(metric);
  }
  if (const auto component = ComponentName::read(table)) return make_component_space(*component);
  const std::optional<Melt> melt = Melt::named(table);
  std::unique_ptr<Space> plain = melt ? make_space(*melt) : nullptr;
  return plain && melt->moves_in_sets() ? make_skeleton_space(*melt, std::move(plain))
                                        : std::move(plain);
}

std::optional<std::vector<std::string>> table_set(std::string_view name,
                                                  const BuildRequest& request) {
  if (name != kHuarongSet) return std::nullopt;
  std::vector<std::string> tables;
  for (const Metric metric : kMetrics) {
    if (!request.metric_named || metric == request.rules.metric)
      tables.emplace_back(huarong::table_name(metric));
  }
  return tables;
}

}  // namespace

constinit const Family kFamily{.kind = "blocks",
                               .notations = kNotations,
                               .rule_options = kRuleOptions,
                               .has_metric = true,
                               .move_wording = &kMoveWording,
                               .space = space,
                               .table_set = table_set,
                               .standard_set = kHuarongSet,
                               .named = kLayouts,
                               .standard_board = &huarong::kStandardBoard};

}  // namespace leapslide::blocks
