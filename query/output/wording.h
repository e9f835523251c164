// Results in words.
#pragma once

#include "cli/arguments.h"
#include "cli/language.h"
#include "cli/status.h"

namespace leapslide::query {

std::string counted_moves(std::uint64_t number);  // 1 move, 2 moves

// How the first line of a solution begins, if it is shortest and if it may not be.
std::array<Message, 2> solution_headings();
// The verdict and how it was reached; if there is no solution, also the puzzle as it was read.
std::string summary(const Puzzle& puzzle, const Result& result, std::uint64_t micros);

std::string readable_time(std::uint64_t micros);

// Tells the user which pdbgen command would speed this puzzle up, if any would.
void advise(const cli::Arguments& arguments, const Result& result);
// Ends a command that printed `result`: names the limit reached, advises, and gives the status.
cli::Exit conclude(const cli::Arguments& arguments, const Result& result);

}  // namespace leapslide::query
