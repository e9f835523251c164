// The JSON API under load. The clients run on the same machine, and check every reply.
#include <fmt/core.h>

#include <atomic>
#include <fstream>
#include <future>

#include "tests/bench/batch.h"
#include "tests/support/server.h"

namespace leapslide::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using testing::http_request;
using testing::Server;

struct Exchange {
  std::string request;
  std::string reply;  // how its body must begin
};
using Exchanges = std::vector<Exchange>;

// Asks each once and checks the lengths. Later replies must be the same up to their timing.
Exchanges solves(const Server& server, const Cases& cases) {
  Exchanges exchanges;
  std::string bodies;
  for (const Case& one : cases) {
    const std::string request =
        http_request("POST /api/solve", R"({"puzzle":")" + one.board + "\"}");
    const std::string body = server.exchange(request).body;
    exchanges.push_back({request, body.substr(0, body.find(R"("micros")"))});
    bodies += body;
  }
  expect_agreement(cases, read_answers(bodies));
  return exchanges;
}

// The file of the page whose size is nearest to that of the mean reply.
Exchange fixed_reply_like(const Server& server, const Exchanges& exchanges) {
  double mean = 0;
  for (const Exchange& exchange : exchanges) mean += 1.0 * exchange.reply.size() / exchanges.size();
  const auto miss = [&](const Exchange& one) { return std::abs(one.reply.size() - mean); };
  Exchange best;
  for (const auto& file :
       std::filesystem::directory_iterator(LEAPSLIDE_SOURCE_DIR "/query/serve/page")) {
    const std::string request = http_request("GET /" + file.path().filename().string());
    const Exchange candidate{request, server.exchange(request).body};
    if (miss(candidate) < miss(best)) best = candidate;
  }
  return best;
}

// Replies a second. Throws at the first that is missing or wrong.
double load(const Server& server, const Exchanges& exchanges, unsigned clients,
            std::chrono::duration<double> time) {
  const auto start = Clock::now();
  std::atomic<std::size_t> sent = 0;
  const auto client = [&] {
    while (Clock::now() < start + time) {
      testing::Connection connection(server.port);
      for (bool open = true; open && Clock::now() < start + time;) {
        const Exchange& exchange = exchanges[sent++ % exchanges.size()];
        connection.write(exchange.request);
        const testing::Reply reply = connection.read();
        if (reply.status != 200 || !reply.body.starts_with(exchange.reply)) {
          throw std::runtime_error("a wrong reply: " + reply.head + reply.body);
        }
        open = reply.head.find("Connection: close") == std::string::npos;
      }
    }
  };
  std::vector<std::future<void>> running(clients);
  for (std::future<void>& one : running) one = std::async(std::launch::async, client);
  for (std::future<void>& one : running) one.get();
  return sent / std::chrono::duration<double>(Clock::now() - start).count();
}

double resident_megabytes(const Server& server) {
  double mapped = 0, resident = 0;
  std::ifstream(fmt::format("/proc/{}/statm", server.process.pid())) >> mapped >> resident;
  return resident * getpagesize() / 1e6;
}

const Group kHttp("http", Group::kQuick, [](Bench& bench) {
  constexpr unsigned kClients = 8;
  const Cases cases = huarong_cases(bench);
  const Server server({"--db", bench.standard_database()});
  const Exchanges exchanges = solves(server, cases);
  const Exchange fixed = fixed_reply_like(server, exchanges);
  const double seconds = 1 / load(server, exchanges, kClients, 2s);
  const std::string job = fmt::format("`/api/solve`, {} clients", kClients);
  bench.report(job, seconds, fmt::format("a fixed reply of {} bytes", fixed.reply.size()),
               1 / load(server, {fixed}, kClients, 2s), 0.5);
  report_batch(bench, job, cases, seconds, 20);
});

const Group kEndurance("http-minute", Group::kSlow, [](Bench& bench) {
  constexpr unsigned kClients = 64;
  const Server server({"--db", bench.standard_database()});
  const Exchanges exchanges = solves(server, huarong_cases(bench));
  // Until each of the server's threads has had a connection, and its caches are full.
  for (double replies = 0; replies < 300'000;) replies += 5 * load(server, exchanges, kClients, 5s);
  const double before = resident_megabytes(server);
  const double rate = load(server, exchanges, kClients, 60s);
  const double after = resident_megabytes(server);
  bench.report({fmt::format("`/api/solve`, {} clients for a minute", kClients),
                fmt::format("{:.0f} a second, no error, {:.0f} MB at the end", rate, after),
                fmt::format("{:.0f} MB at the start", before), before / after, 0.9});
});

}  // namespace
}  // namespace leapslide::bench
