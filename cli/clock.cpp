#include "cli/clock.h"

#include "base/stopwatch.h"
#include "cli/console.h"
#include "cli/options.h"
#include "puzzle/index_budget.h"

namespace leapslide::cli {
namespace {

struct CommandClock {
  explicit CommandClock(Limits limits) : budget(std::move(limits)) {}

  Stopwatch watch;
  Budget budget;
  IndexBudget indexes{budget};
};

std::optional<CommandClock> command_clock;

}  // namespace

void start_clock(const Arguments& arguments) { command_clock.emplace(read_limits(arguments)); }

Limits limits_left(const Arguments& arguments) {
  Limits limits = read_limits(arguments);
  if (command_clock) command_clock->watch.charge(limits);
  return limits;
}

void check_limits() {
  if (interrupted()) throw LimitError(say("interrupted"));
  if (command_clock) command_clock->budget.check();
}

}  // namespace leapslide::cli
