#include "query/commands.h"
#include "query/finder.h"

namespace leapslide::query {

cli::Command hardest_command() {
  return {.name = "hardest",
          .operands = "[PUZZLE]",
          .summary = say("Find the longest positions with a puzzle's pieces, or of all Huarong."),
          .examples = {"query hardest", "query hardest 横刀立马 --count 5 --metric step",
                       "query hardest frogs:5 --backward"},
          .options = finder_options(),
          .run = [](const cli::Arguments& arguments) { return find_positions(arguments, {}); }};
}

}  // namespace leapslide::query
