// A front end is a list of commands; `run` does the rest.
#pragma once

#include "cli/arguments.h"
#include "cli/status.h"

namespace leapslide::cli {

struct Command {
  std::string_view name;
  std::string_view operands;  // as help shows them; empty if it takes none
  Message summary;
  std::vector<std::string_view> examples;  // whole command lines
  Options options;                         // besides --help, --version and --lang
  Exit (*run)(const Arguments& arguments);
  bool timeout_is_for_each = false;  // line or request, rather than for the whole command
  // Instead of `run`, for a command that is another program: takes the other words unparsed.
  Exit (*hand_over)(std::vector<std::string> words) = nullptr;
};

struct Program {
  std::string_view name;
  Message summary;
  std::vector<Command> commands;
  std::string_view default_command;  // runs when none is named; empty if one must be
};

// Fills each closed standard stream's descriptor with one that can be neither read nor written.
// Otherwise the next file opened would get that number, and the stream's output with it.
void reserve_standard_streams();

// The whole of `main`: finds the command, which may stand before or after its options, and runs
// it. What it throws becomes a message, an exit status and, with --json, an object on stdout.
int run(const Program& program, int argc, char** argv);

}  // namespace leapslide::cli
