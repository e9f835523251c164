#include "tests/support/shared_data.h"

#include <fstream>
#include <sstream>

namespace leapslide::testing {

std::vector<Record> shared_records(const std::string& file) {
  std::ifstream input(LEAPSLIDE_SOURCE_DIR "/../shared/data/" + file);
  std::string header;
  std::getline(input, header);
  std::vector<Record> records;
  for (std::string line; std::getline(input, line);) {
    std::istringstream names(header);
    std::istringstream values(line);
    Record& record = records.emplace_back();
    for (std::string name; std::getline(names, name, '\t');) {
      std::getline(values, record[name], '\t');
    }
  }
  return records;
}

}  // namespace leapslide::testing
