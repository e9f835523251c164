// How pdbgen's commands describe tables, and what they did with them.
#pragma once

#include "cli/arguments.h"
#include "store/database.h"

namespace leapslide::pdbgen {

// A table's JSON members, without braces.
std::string json_members(const TableInfo& info);
// Prints {"database":…,"tables":[…]}, with braces around each of `tables`.
void print_json(const std::filesystem::path& file, const std::vector<std::string>& tables);

// What a command did with each table: printed at once as text, or at the end as JSON.
class Outcomes {
 public:
  explicit Outcomes(const cli::Arguments& arguments);
  // `outcome` is the word for JSON, and `line` the text.
  void add(std::string_view table, std::string_view outcome, const Message& line);
  void finish() const;

 private:
  const cli::Arguments& arguments_;
  std::vector<std::string> tables_;
};

}  // namespace leapslide::pdbgen
