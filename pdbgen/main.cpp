#include "pdbgen/commands.h"

int main(int argc, char** argv) {
  using namespace leapslide;
  using namespace leapslide::pdbgen;
  return cli::run({"pdbgen",
                   say("Generates and looks after the tables that query answers from."),
                   {build_command(), plan_command(), list_command(), stats_command(),
                    verify_command(), merge_command(), remove_command(), export_command()}},
                  argc, argv);
}
