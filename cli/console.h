// Results go to stdout; messages and progress to stderr. Safe to call from many threads.
#pragma once

#include <leapslide.h>

namespace leapslide::cli {

// Thrown when the reader of stdout has gone; the program then ends quietly.
struct ClosedPipe : std::exception {};

// Buffered. Both throw ClosedPipe, DatabaseError if the write fails, or LimitError if the
// timeout or Ctrl-C cuts the output short; see cli/outlet.h.
void print(std::string_view text);
void flush();

// As in cli/output_file.h, for a text that is at hand.
void write_file(const std::string& file, std::string_view content);

// One translated line on stderr, after the program's name.
void tell(const Message& message);

// Draws a bar on stderr if that is a terminal. Any other output wipes it.
void show_progress(const Progress& progress);

// Whether stdout is a terminal, and NO_COLOR is not set.
bool use_colour();

// Makes Ctrl-C set `interrupted`, and a closed pipe or a limit on file sizes an error instead of a
// signal.
void catch_signals();
const std::atomic<bool>& interrupted();

}  // namespace leapslide::cli
