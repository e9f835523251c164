// The forms in which a position can be written: our notation, and the community's two codes.
#pragma once

#include <span>

#include "cli/arguments.h"

namespace leapslide::query {

cli::Options form_option();  // --to

// The position in the form that --to names, with a label if it could be read as another. Throws
// InputError if it has no such form.
std::string in_form(const cli::Arguments& arguments, const Puzzle& puzzle);
// The same, then a tab and the goal unless that goes without saying.
std::string whole_in_form(const cli::Arguments& arguments, const Puzzle& puzzle);

// Writes ,"boards":[…] in pieces, as it can be far larger than the moves: the start, and the
// position after each step.
void write_boards(const Puzzle& start, std::span<const Step> steps,
                  const std::function<void(std::string_view)>& write);

// "puzzle":…,"goal":…, and "hex" and "short" if the position has codes.
std::string form_members(const Puzzle& puzzle);
// ,"metric":… and so on, for each rule that is not the default.
std::string rule_members(const Puzzle& puzzle);

}  // namespace leapslide::query
