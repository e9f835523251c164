#include "pdbgen/catalogue.h"

#include "cli/console.h"

namespace leapslide::pdbgen {

using nlohmann::ordered_json;

ordered_json entry_json(const TableInfo& info) {
  const std::size_t layers = info.census.by_distance.size();
  return {{"name", info.spec.name},
          {"family", info.spec.family},
          {"exact", info.spec.exact},
          {"rules", info.spec.rules},
          {"goal", info.spec.goal},
          {"metric", info.spec.metric},
          {"positions", info.census.positions},
          {"solvable", info.census.solvable()},
          {"deepest", layers == 0 ? ordered_json() : ordered_json(layers - 1)},
          {"bytes", info.stored_bytes},
          {"digest", info.digest}};
}

void print_catalogue(const std::filesystem::path& file, const std::vector<ordered_json>& entries) {
  const ordered_json catalogue{{"database", file.string()}, {"tables", entries}};
  // A path need not be UTF-8.
  cli::print(catalogue.dump(-1, ' ', false, ordered_json::error_handler_t::replace) + '\n');
}

}  // namespace leapslide::pdbgen
