#include "solver/families.h"

#include <algorithm>
#include <array>

#include "blocks/family.h"
#include "frogs/family.h"
#include "puzzle/metric.h"
#include "tiles/family.h"

namespace leapslide {
namespace {

constexpr std::array kFamilies{&tiles::kFamily, &frogs::kFamily, &blocks::kFamily};

}  // namespace

std::span<const Family* const> families() { return kFamilies; }

const Family* family_of(const Puzzle& puzzle) {
  const auto family = std::ranges::find(kFamilies, puzzle.kind(), &Family::kind);
  return family == kFamilies.end() ? nullptr : *family;
}

const Family& standard_family() { return blocks::kFamily; }

std::span<const RuleOption* const> all_rule_options() {
  static const std::vector<const RuleOption*> all = [] {
    std::vector<const RuleOption*> options;
    std::for_each(kFamilies.rbegin(), kFamilies.rend(), [&](const Family* family) {
      for (const RuleOption& option : family->rule_options) options.push_back(&option);
    });
    return options;
  }();
  return all;
}

bool has_metric(const Puzzle& puzzle) {
  const Family* family = family_of(puzzle);
  return family != nullptr && family->has_metric;
}

bool has_choice_of_metric(const Puzzle& puzzle) {
  const Family* family = family_of(puzzle);
  return family != nullptr &&
         std::ranges::count(family->rule_options, kMetricOption, &RuleOption::name) != 0;
}

std::unique_ptr<Space> space_of(std::string_view table) {
  for (const Family* family : kFamilies) {
    if (std::unique_ptr<Space> space = family->space(table)) return space;
  }
  return nullptr;
}

std::vector<std::string> standard_sets() {
  std::vector<std::string> sets;
  for (const Family* family : kFamilies) {
    if (!family->standard_set.empty()) sets.emplace(sets.begin(), family->standard_set);
  }
  return sets;
}

std::optional<std::vector<std::string>> table_set(std::string_view name,
                                                  const BuildRequest& request) {
  for (const Family* family : kFamilies) {
    if (auto tables = family->table_set(name, request)) return tables;
  }
  return std::nullopt;
}

}  // namespace leapslide
