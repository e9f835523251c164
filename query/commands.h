// The commands of `query`, one to a file.
#pragma once

#include "cli/program.h"

namespace leapslide::query {

cli::Command solve_command();
cli::Command batch_command();
cli::Command hint_command();
cli::Command check_command();
cli::Command compare_command();
cli::Command audit_command();
cli::Command hardest_command();
cli::Command random_command();
cli::Command list_command();
cli::Command convert_command();
cli::Command serve_command();

}  // namespace leapslide::query
