#include "query/commands.h"

int main(int argc, char** argv) {
  using namespace leapslide;
  using namespace leapslide::query;
  const cli::Program program{
      .name = "query",
      .summary = say("Finds shortest solutions to frog-jump and sliding-block puzzles."),
      .commands = {solve_command(), batch_command(), hint_command(), check_command(),
                   compare_command(), audit_command(), hardest_command(), random_command(),
                   list_command(), convert_command(), serve_command()},
      .default_command = "solve"};
  return cli::run(program, argc, argv);
}
