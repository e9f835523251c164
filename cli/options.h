// The options that commands share. Each group is listed in a Command and read by its partner.
#pragma once

#include <array>

#include "cli/arguments.h"
#include "cli/rules.h"
#include "puzzle/metric.h"

namespace leapslide::cli {

// In the order of its enumeration.
inline constexpr std::array<std::string_view, 7> kAlgorithmNames{
    "auto", "bfs", "astar", "idastar", "bnb", "bidirectional", "frontier"};

Options json_option();  // --json

Options database_option();  // --db
// The file named, or else the default one. It may not exist.
std::filesystem::path database_path(const Arguments& arguments);
// A missing default database is no error: the solver then searches.
Solver open_solver(const Arguments& arguments);

Options puzzle_options();  // the rules, --goal, --kind and --format; see cli/input.h

Options limit_options();  // --memory, --timeout, --threads
// These limits also end at Ctrl-C, and show a progress bar on a terminal.
Limits read_limits(const Arguments& arguments);

Options search_options();    // the limits, --algorithm and --bounds
Options unproved_options();  // --any and --weight
double read_weight(std::string_view text);
double weight_option(const Arguments& arguments);  // 1 if it is not given
SolveOptions read_solve_options(const Arguments& arguments);

}  // namespace leapslide::cli
