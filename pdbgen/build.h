// The build command, for pdbgen and for the first process of pdbgen-mpi.
#pragma once

#include "build/build_table.h"
#include "cli/arguments.h"

namespace leapslide::pdbgen {

// How each table is built: by default, in this process alone.
struct TableBuilder {
  unsigned processes = 1;
  std::function<decltype(build_table)> build = build_table;
};

// The limits are those of each process.
void build(const cli::Arguments& arguments, Limits limits, const TableBuilder& builder = {});

}  // namespace leapslide::pdbgen
