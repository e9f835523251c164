// How pdbgen's commands describe tables, and what they did with them.
#pragma once

#include "cli/arguments.h"
#include "cli/json_value.h"
#include "store/database.h"

namespace leapslide::pdbgen {

cli::Json table_json(const TableInfo& info);
// Prints {"database":…,"tables":…}.
void print_tables(const std::filesystem::path& file, const cli::Json& tables);

// What a command did with each table: printed at once as text, or at the end as JSON.
class Outcomes {
 public:
  explicit Outcomes(const cli::Arguments& arguments);
  // `outcome` is the word for JSON, and `line` the text.
  void add(std::string_view table, std::string_view outcome, const Message& line);
  void finish() const;

 private:
  const cli::Arguments& arguments_;
  cli::Json tables_ = cli::Json::array();
};

}  // namespace leapslide::pdbgen
