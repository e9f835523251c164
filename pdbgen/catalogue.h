// The catalogue's entries as the JSON of `list` and `stats`.
#pragma once

#include <nlohmann/json.hpp>

#include "store/database.h"

namespace leapslide::pdbgen {

// The members that both commands give a table.
nlohmann::ordered_json entry_json(const TableInfo& info);

// Prints {"database":…,"tables":[…]} on one line.
void print_catalogue(const std::filesystem::path& file,
                     const std::vector<nlohmann::ordered_json>& entries);

}  // namespace leapslide::pdbgen
