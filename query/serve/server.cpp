#include "query/serve/server.h"

#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>

#include <future>
#include <utility>

#include "cli/console.h"
#include "query/serve/connection_threads.h"
#include "query/serve/routes.h"

namespace leapslide::serve {
namespace {

using namespace std::chrono_literals;

// A connection keeps its thread for as long as it is kept alive. Further ones wait for a thread,
// and get their turn because each connection is closed after so many requests.
constexpr std::size_t kConnections = 256;
constexpr std::size_t kRequestsPerConnection = 1000;

std::size_t stack_bytes() {
  pthread_attr_t defaults;
  std::size_t bytes = 0;
  pthread_attr_init(&defaults);
  pthread_attr_getstacksize(&defaults, &bytes);
  pthread_attr_destroy(&defaults);
  return bytes;
}

// Under `ulimit -v`, the threads' stacks and malloc's arenas each get an eighth of the address
// space, so that most of it is left for searches. Gives the number of threads.
std::size_t share_address_space() {
  constexpr rlim_t kArenaBytes = 64 << 20;
  rlimit space{};
  if (getrlimit(RLIMIT_AS, &space) != 0 || space.rlim_cur == RLIM_INFINITY) return kConnections;
  const rlim_t share = space.rlim_cur / 8;
  mallopt(M_ARENA_MAX, std::clamp<rlim_t>(share / kArenaBytes, 1, kConnections));
  return std::clamp<rlim_t>(share / stack_bytes(), 1, kConnections);
}

// Gives the port.
int bind(httplib::Server& server, const char* host, int port) {
  int listener = -1;
  // The library's default, SO_REUSEPORT, would let two servers share a port unnoticed.
  server.set_socket_options([&listener](int socket) {
    const int on = 1;
    setsockopt(listener = socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  const int bound = port == 0                         ? server.bind_to_any_port(host)
                    : server.bind_to_port(host, port) ? port
                                                      : -1;
  // The library's backlog of 5 would drop a burst of connections.
  if (bound < 0 || listen(listener, SOMAXCONN) != 0) {
    throw InputError(
        say("cannot listen on {}, port {}; try another --host, or --port 0 for any free port", host,
            port));
  }
  return bound;
}

}  // namespace

void serve(Api& api, const std::string& host, int port) {
  const std::string url_host = host.find(':') == std::string::npos ? host : '[' + host + ']';
  httplib::Server server;
  server.new_task_queue = [most = share_address_space()] { return new ConnectionThreads(most); };
  server.set_keep_alive_max_count(kRequestsPerConnection);
  server.set_tcp_nodelay(true);  // headers and body are written apart
  add_routes(server, api, url_host);

  cli::print("http://" + url_host + ':' + std::to_string(bind(server, host.c_str(), port)) + "/\n");
  cli::flush();
  cli::tell(say("open this address in a browser; Ctrl-C stops the server"));

  auto listening = std::async(std::launch::async, [&] { return server.listen_after_bind(); });
  for (bool stopped = false; listening.wait_for(50ms) == std::future_status::timeout;) {
    if (!cli::interrupted() || (!stopped && !server.is_running())) continue;
    if (!std::exchange(stopped, true)) server.stop();
    // Searches end at the interrupt and send their replies. Idle connections would take seconds.
    if (api.idle() && listening.wait_for(300ms) == std::future_status::timeout)
      std::_Exit(EXIT_SUCCESS);
  }
  if (!listening.get()) throw Error(say("the server can no longer accept connections"));
}

}  // namespace leapslide::serve
