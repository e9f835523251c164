// Records of CSV or TSV, as libcsv reads them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace leapslide::query {

// The cells of one record, without their quotes, the spaces round them or the empty ones at the
// end. Throws InputError if a cell's quotes are not closed as CSV closes them.
std::vector<std::string> cells_of(std::string_view record, char separator);

enum class RecordState : std::uint8_t { kWhole, kInQuotes, kMalformed };

// Whether some whole lines make one record.
RecordState state_of(std::string_view lines, char separator);

}  // namespace leapslide::query
