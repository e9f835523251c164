#include "cli/clock.h"

#include "cli/console.h"
#include "cli/options.h"
#include "puzzle/index_budget.h"

namespace leapslide::cli {
namespace {

struct CommandClock {
  explicit CommandClock(Limits limits) : budget(std::move(limits)) {}

  Budget budget;
  IndexBudget indexes{budget};
};

std::optional<CommandClock> command_clock;

}  // namespace

void start_clock(const Arguments& arguments) { command_clock.emplace(read_limits(arguments)); }

const Budget& command_budget() { return command_clock.value().budget; }

Limits limits_left() { return command_budget().remaining(); }

void check_limits() {
  if (interrupted()) throw LimitError(say("interrupted"));
  if (command_clock) command_clock->budget.check();
}

}  // namespace leapslide::cli
