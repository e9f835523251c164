#include "solver/families.h"

#include <array>

#include "blocks/family.h"
#include "frogs/family.h"
#include "tiles/family.h"

namespace leapslide {
namespace {

constexpr std::array kFamilies{&tiles::kFamily, &frogs::kFamily, &blocks::kFamily};

}  // namespace

std::span<const Family* const> families() { return kFamilies; }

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
