#include <random>

#include "query/commands.h"
#include "query/finder.h"

namespace leapslide::query {
namespace {

cli::Exit draw(const cli::Arguments& arguments) {
  const std::optional<std::uint64_t> seed = arguments.number("seed", 0, ~std::uint64_t{0});
  return find_positions(arguments, seed ? *seed : std::random_device()());
}

}  // namespace

cli::Command random_command() {
  return {.name = "random",
          .operands = "[PUZZLE]",
          .summary = say("Draw solvable positions with a puzzle's pieces, or from all Huarong."),
          .examples = {"query random --length 40-60 --count 3 --seed 7",
                       "query random --upright 3 --flat 2 --singles 4", "query random frogs:4,6,2"},
          .options = cli::Options{{"seed", "N", say("the same seed draws the same positions")}} +
                     finder_options(),
          .run = draw};
}

}  // namespace leapslide::query
