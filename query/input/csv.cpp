#include "query/input/csv.h"

#include <csv.h>

#include "base/message.h"
#include "text/characters.h"

namespace leapslide::query {
namespace {

// A quote is CSV syntax only at the start of a cell. Those in ["BAAC", …] are part of its text.
bool has_quoted_cell(std::string_view record, char separator) {
  while (contains(record, "\"")) {
    if (trim(take_until(record, separator)).starts_with('"')) return true;
  }
  return false;
}

class Parser {
 public:
  Parser(std::string_view text, char separator) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser_, separator);
    if (!has_quoted_cell(text, separator)) csv_set_quote(&parser_, '\0');
    cells.reserve(8);
    sound =
        csv_parse(&parser_, text.data(), text.size(), add_cell, end_record, this) == text.size();
  }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser() { csv_free(&parser_); }

  // False if the text ended between quotes.
  bool finish() { return csv_fini(&parser_, add_cell, end_record, this) == 0; }

  std::vector<std::string> cells;
  bool sound;

 private:
  static void add_cell(void* bytes, std::size_t size, void* self) {
    static_cast<Parser*>(self)->cells.emplace_back(
        std::string_view(static_cast<char*>(bytes), size));
  }
  static void end_record(int /*terminator*/, void* /*self*/) {}

  csv_parser parser_{};
};

}  // namespace

std::vector<std::string> cells_of(std::string_view record, char separator) {
  Parser parser(record, separator);
  if (!parser.sound || !parser.finish()) {
    throw InputError(
        say("the quotes in cell {} do not match; close it with \", and double each \" inside it",
            parser.cells.size() + 1));
  }
  while (!parser.cells.empty() && parser.cells.back().empty()) parser.cells.pop_back();
  return std::move(parser.cells);
}

RecordState state_of(std::string_view lines, char separator) {
  Parser parser(lines, separator);
  if (!parser.sound) return RecordState::kMalformed;
  return parser.finish() ? RecordState::kWhole : RecordState::kInQuotes;
}

}  // namespace leapslide::query
