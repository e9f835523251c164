#include "blocks/family.h"

#include "blocks/huarong/space.h"
#include "blocks/huarong/standard_board.h"
#include "blocks/melt/melt_space.h"
#include "blocks/move_wording.h"
#include "blocks/notation/notations.h"
#include "puzzle/metric.h"

namespace leapslide::blocks {
namespace {

constexpr std::string_view kHuarongSet = "huarong";

constexpr auto kLayouts = std::to_array<NamedPuzzle>({
#include "huarong_layouts.inc"  // made from data/huarong.tsv by cmake/layouts.cmake
});

constexpr auto kRuleOptions = std::to_array<RuleOption>({
    {.name = kMetricOption,
     .help = [] { return say("what one block move is: piece (the default), slide or step"); },
     .type = RuleOption::Type::kChoice,
     .value_name = "METRIC",
     .choices = kMetricNames,
     .get = get_rule<&Rules::metric>,
     .set = set_rule<&Rules::metric>},
});

std::unique_ptr<Space> space(std::string_view table) {
  for (const Metric metric : kMetrics) {
    if (table == huarong::table_name(metric)) return huarong::make_space(metric);
  }
  const std::optional<Melt> melt = Melt::named(table);
  return melt ? make_space(*melt) : nullptr;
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
