// The program behind `query serve`.
#include <malloc.h>

#include <algorithm>

#include "base/budget.h"
#include "cli/options.h"
#include "cli/program.h"
#include "query/serve/server.h"

namespace leapslide::serve {
namespace {

constexpr int kDefaultPort = 8317;
constexpr double kDefaultSeconds = 10;
constexpr std::uint64_t kDefaultMemory = std::uint64_t{4} << 30;

cli::Exit run(const cli::Arguments& arguments) {
  const int port = arguments.number("port", 0, 65535).value_or(kDefaultPort);
  const std::string host(arguments.text("host").empty() ? "127.0.0.1" : arguments.text("host"));
  Limits limits = cli::read_limits(arguments);
  if (limits.memory == 0) limits.memory = std::min(kDefaultMemory, default_memory());
  if (limits.seconds == 0) limits.seconds = kDefaultSeconds;
  if (limits.threads == 0) limits.threads = 1;
  // Left to itself, glibc raises this, and each thread's arena then keeps its largest search.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  Api api(cli::open_solver(arguments), limits);
  serve(api, host, port);
  return cli::Exit::kDone;
}

cli::Command command() {
  const cli::Options options{
      {"port", "N", say("listen on this port; 0 picks a free one (default: {})", kDefaultPort)},
      {"host", "ADDRESS", say("listen on this address (default: 127.0.0.1, this machine only)")},
      {"timeout", "SECONDS", say("give up on a request after this long (default: 10)")},
      {"memory", "SIZE", say("use at most this for all searches together (default: 4G)")},
      {"threads", "N", say("use N threads for each long search (default: 1)")}};
  return {.name = "serve",
          .summary = say("Serve the web page and the JSON API on this machine."),
          .examples = {"query serve", "query serve --port 0 --timeout 60"},
          .options = options + cli::database_option(),
          .run = run,
          .timeout_is_for_each = true};
}

}  // namespace
}  // namespace leapslide::serve

int main(int argc, char** argv) {
  const leapslide::cli::Command serve = leapslide::serve::command();
  return leapslide::cli::run({"query", serve.summary, {serve}, serve.name}, argc, argv);
}
