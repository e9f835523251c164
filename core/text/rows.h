// Cuts a text that has separators into rows of cells.
#pragma once

#include <string_view>
#include <vector>

namespace leapslide {

using TextRow = std::vector<std::string_view>;

// The fields of one row, without their quotes. An empty field is an empty view.
TextRow fields_of(std::string_view row);

// Drops the empty fields; but where no cell marks a gap, those between others become gaps.
void settle_blanks(std::vector<TextRow>& rows);

// An empty cell that was written as nothing comes back as a dot. The rows may be ragged.
std::vector<TextRow> rows_of(std::string_view text);

}  // namespace leapslide
