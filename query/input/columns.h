// The cells of one record of a batch, as scripts and spreadsheets write them.
#pragma once

#include "cli/fields.h"

namespace leapslide::query {

inline constexpr std::string_view kCellSeparators = "\t,;";

// The columns that a header row names.
class Columns {
 public:
  // Nothing unless `line` is a header: one whose cells include a word such as "puzzle".
  static std::optional<Columns> from_header(std::string_view line);

  char separator() const { return separator_; }
  // Fills in `request` from a row, and parses it.
  std::unique_ptr<Puzzle> read(std::string_view record, cli::Request& request) const;

 private:
  struct Column {
    const cli::Heading* heading;
    std::size_t place;
  };

  void add(const cli::Heading& heading, std::size_t place);

  char separator_ = '\t';
  std::size_t width_ = 0;
  std::vector<Column> columns_;     // those that mean something, the id first
  std::optional<Message> mistake_;  // in the header, so that no row can be trusted
};

// Reads a record that stands under no header: PUZZLE, PUZZLE GOAL or PUZZLE GOAL NAME, or else
// NAME PUZZLE or NAME PUZZLE GOAL.
std::unique_ptr<Puzzle> read_bare_row(std::string_view record, char separator,
                                      cli::Request& request);

}  // namespace leapslide::query
