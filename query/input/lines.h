// The lines of a batch, as they arrive.
#pragma once

#include "cli/input.h"
#include "query/input/columns.h"

namespace leapslide::query {

// Neighbouring records, for one thread to answer.
struct Chunk {
  std::string text;  // each line ends with a line feed
  std::uint64_t first_line = 0;
  std::shared_ptr<const Columns> columns;
  bool above_header = false;  // so a line that is no puzzle is a title
  // Set only if the chunk is one record with line breaks in its cells: what separates those cells.
  char separator = 0;

  // Cuts the next record off `rest`, which is what is left of `text`.
  std::string_view take_record(std::string_view& rest) const;
};

class LineReader {
 public:
  explicit LineReader(std::string file) : file_(std::move(file)) {}

  // Takes from one to `max_lines` records, and waits only for the first. False at the end.
  // A header row is not passed on, and an overlong line is cut to just over the limit.
  bool take(Chunk& chunk, std::size_t max_lines);

 private:
  void read_more();
  bool await_line();
  bool take_long_record(Chunk& chunk);
  bool header_follows() const;

  cli::InputFile file_;
  std::string buffer_;
  std::size_t taken_ = 0;  // bytes of the buffer
  std::uint64_t lines_ = 0;
  std::uint64_t rows_ = 0;  // lines that are neither blank nor comments, while a header may come
  bool ended_ = false;
  std::shared_ptr<const Columns> columns_;
};

// The puzzle in a record, or null if it is blank, a comment or a title. `request` holds the
// defaults, and is given the record's id if it has one. Throws InputError.
std::unique_ptr<Puzzle> read_record(std::string_view record, const Chunk& chunk,
                                    cli::Request& request);

}  // namespace leapslide::query
