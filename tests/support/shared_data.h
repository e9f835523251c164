// The published puzzles, which are kept outside the project in ../shared/data.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace leapslide::testing {

using Record = std::map<std::string, std::string>;

// The rows of a tab-separated file there, by column name; none if the file is absent.
std::vector<Record> shared_records(const std::string& file);

}  // namespace leapslide::testing
