// The names of frog tables. Databases keep them, so their meaning never changes.
//
//   frogs:3,5,1:forward               exact: right-movers, left-movers, gaps
//   frogs:3,3,1:backward-any-jump2    --backward --jump-any --max-jump 2
//   frogs:3,3,1:forward:L2RL_R2       another goal than the default: <<><_>>
//   frogs:window10,2:forward          dead windows of 10 cells, in rows with 2 gaps
//   frogs:end14,1:backward:L13_       distances of the first 14 cells, in rows with 1 gap
#pragma once

#include <optional>

#include "frogs/rules.h"
#include "puzzle/table.h"

namespace leapslide::frogs {

struct TableName {
  enum class Kind : std::uint8_t { kExact, kWindow, kEnd };

  static TableName exact(const Row& goal, const Rules& rules);
  static TableName window(unsigned width, const Row& goal, const Rules& rules);
  static TableName end(unsigned width, const Row& goal, const Rules& rules);
  // Nothing unless `text` is exactly how a name is written.
  static std::optional<TableName> read(std::string_view text);

  std::string text() const;
  TableSpec spec() const;
  std::vector<Message> description() const;  // as Space::description

  Kind kind;
  unsigned width, gaps;  // the cells that the table shows, and the gaps of the whole row
  Rules rules;
  Row goal;  // of the whole row, but for kEnd of the cells shown
};

}  // namespace leapslide::frogs
