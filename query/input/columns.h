// The fields of one line of a batch, as scripts and spreadsheets write them.
#pragma once

#include <array>

#include "cli/request.h"

namespace leapslide::query {

// The columns that a header row names.
class Columns {
 public:
  // Nothing unless `line` is a header: one whose cells include a word such as "puzzle".
  static std::optional<Columns> from_header(std::string_view line);

  // Fills in `request` from a row, and parses it.
  std::unique_ptr<Puzzle> read(std::string_view line, cli::Request& request) const;

 private:
  enum Field : std::uint8_t { kPuzzle, kGoal, kId, kName, kKind, kMetric, kFields };

  char separator_ = '\t';
  std::array<std::optional<std::size_t>, kFields> places_;
};

// Reads a line that stands under no header: PUZZLE, PUZZLE GOAL or PUZZLE GOAL NAME, or else
// NAME PUZZLE or NAME PUZZLE GOAL, with tabs between.
std::unique_ptr<Puzzle> read_bare_row(std::string_view line, cli::Request& request);

}  // namespace leapslide::query
