#include "solver/families.h"

#include <array>

#include "blocks/family.h"
#include "frogs/family.h"
#include "tiles/family.h"

namespace leapslide {
namespace {

constexpr std::array kFamilies{&blocks::kFamily, &frogs::kFamily, &tiles::kFamily};

}  // namespace

std::unique_ptr<Space> space_of(std::string_view table) {
  for (const Family* family : kFamilies) {
    if (std::unique_ptr<Space> space = family->space(table)) return space;
  }
  return nullptr;
}

std::optional<std::vector<std::string>> table_set(std::string_view name,
                                                  const BuildRequest& request) {
  for (const Family* family : kFamilies) {
    if (auto tables = family->table_set(name, request)) return tables;
  }
  return std::nullopt;
}

}  // namespace leapslide
