#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <deque>

#include "tests/support/server.h"

namespace leapslide::testing {
namespace {

using nlohmann::json;

constexpr const char* kClassic = "BAAC/BAAC/DEEF/DGHF/I..J";

// Far beyond any search: many frogs, many gaps and few rules.
json hard_puzzle() {
  return {{"puzzle", "frogs:25,25,6"}, {"backward", true}, {"jump_any", true}, {"max_jump", 3}};
}

Reply get(const Server& server, const std::string& path) {
  return server.exchange(http_request("GET " + path));
}

Reply post(const Server& server, const std::string& name, const std::string& body) {
  return server.exchange(http_request("POST /api/" + name, body));
}

json call(const Server& server, const std::string& name, const json& question) {
  return json::parse(post(server, name, question.dump()).body);
}

json untimed(json answer) {
  answer.erase("micros");
  answer.erase("expanded");
  answer.erase("stored");
  answer.erase("beam_nodes");
  // On a slow machine the beam may find another of the shortest solutions first.
  if (answer.contains("moves") && !answer["moves"][0].contains("effect"))
    answer["moves"] = answer["moves"].size();
  answer.erase("tables");
  return answer;
}

TEST(Serve, PrintsItsAddressAndServesThePageUnderAStrictPolicy) {
  const Server server;
  EXPECT_EQ(server.url, "http://127.0.0.1:" + std::to_string(server.port) + '/');
  const Reply page = get(server, "/");
  EXPECT_TRUE(page.body.starts_with("<!doctype html>"));
  EXPECT_NE(page.head.find("Content-Security-Policy: default-src 'none'"), std::string::npos);
  EXPECT_NE(get(server, "/main.js").head.find("text/javascript"), std::string::npos);
  EXPECT_EQ(get(server, "/../CMakeLists.txt").status, 404);
  EXPECT_EQ(get(server, "/api/solve").status, 405);
  EXPECT_EQ(json::parse(get(server, "/api/layouts").body)[0]["name"], "横刀立马");
}

TEST(Serve, AnswersAsTheCommandLineDoes) {
  const Server server;
  const auto both = [&](const std::string& name, const json& question, Words words) {
    words.insert(words.begin(), {"query", name, "--json", "--threads", "1", question["puzzle"]});
    json answer = untimed(call(server, name, question));
    EXPECT_EQ(answer, untimed(json::parse(server.scratch.run(words).out)));
    return answer;
  };
  EXPECT_EQ(both("solve", {{"puzzle", "横刀立马"}}, {})["length"], 81);
  EXPECT_EQ(both("solve", {{"puzzle", kClassic}, {"metric", "step"}}, {"--metric=step"})["length"],
            116);
  EXPECT_EQ(both("solve", {{"puzzle", ">><<_"}}, {})["status"], "unsolvable");
  const json contest{{"puzzle", "_>><<"},
                     {"goal", ">><<_"},
                     {"backward", true},
                     {"jump_any", true},
                     {"max_jump", 2}};
  EXPECT_EQ(both("solve", contest,
                 {"--goal", ">><<_", "--backward", "--jump-any", "--max-jump=2"})["length"],
            2);
  EXPECT_EQ(both("hint", {{"puzzle", "frogs:3"}}, {})["moves"].size(), 2);
}

TEST(Serve, AnswersFromTheDatabaseThatItIsGiven) {
  const Scratch tables;
  const std::string file = tables.path("frogs.lmdb");
  ASSERT_EQ(tables.run({"pdbgen", "build", "frogs", "--up-to", "3", "--db", file}).status, 0);
  const json answer = call(Server({"--db", file}), "solve",
                           {{"puzzle", "frogs:3"}, {"length_only", true}, {"id", 7}});
  EXPECT_EQ(answer["source"], "table");
  EXPECT_EQ(answer["length"], 15);
  EXPECT_EQ(answer["id"], 7);
  EXPECT_FALSE(answer.contains("moves"));
}

TEST(Serve, ListsWhereADragCanGoStepByStep) {
  const json position =
      call(Server(), "position",
           {{"puzzle", kClassic}, {"metric", "step"}, {"after", {{16, 17}, {17, 18}}}});
  EXPECT_EQ(position["notation"], "BAAC/BAAC/DEEF/DGHF/..IJ");
  json soldier = json::array();
  for (const json& step : position["reach"]) {
    if (step["origin"] == 13) soldier.push_back({step["from"], step["path"], step["to"]});
  }
  EXPECT_EQ(soldier, json::parse(R"([[13, "D", 17], [17, "L", 16]])"));
}

TEST(Serve, DealsALayoutOfTheLengthAskedFor) {
  const Server server;
  const json dealt = call(server, "random", {{"puzzle", kClassic}, {"length", 40}});
  EXPECT_EQ(call(server, "solve", {{"puzzle", dealt["puzzle"]}})["length"], 40);
}

TEST(Serve, SaysWhatIsWrongWithAQuestion) {
  const Server server;
  const std::string file = server.scratch.write("puzzle.txt", kClassic);
  for (const std::string& body :
       Words{"", "{", "[]", "{}", "\xff",
             R"({"puzzle":)" + std::string(100'000, '[') + std::string(100'000, ']') + '}',
             json{{"puzzle", file}}.dump(), R"({"puzzle":"frogs:3","timeout":-1})",
             R"({"puzzle":"frogs:3","lang":5})", R"({"puzzle":"frogs:3","after":[[0,3]]})",
             R"({"puzzle":"frogs:3","after":[[2]]})",
             R"({"puzzle":"frogs:3","after":[[4000000000,4000000001]]})",
             R"({"puzzle":"横刀立马","after":[[16,4000000001]]})",
             R"({"puzzle":"frogs:3","after":[[4294967298,3]]})", R"({"puzzle":"frogs:5000"})"}) {
    const Reply reply = post(server, "position", body);
    EXPECT_EQ(reply.status, 400) << body.substr(0, 60);
    EXPECT_EQ(json::parse(reply.body)["status"], "error");
  }
  EXPECT_EQ(
      call(server, "solve", {{"puzzle", ">_<"}, {"after", {{0, 2}}}, {"lang", "zh"}})["message"],
      "第 1 步（从第 0 格到第 2 格）不合规则");
}

TEST(Serve, RefusesAForeignHostOrOrigin) {
  const Server server;
  const auto status = [&](const std::string& headers) {
    return server.exchange("GET / HTTP/1.1\r\n" + headers + "\r\n\r\n").status;
  };
  const std::string ours = "Host: 127.0.0.1:" + std::to_string(server.port);
  EXPECT_EQ(status("Host: localhost:9000\r\nOrigin: http://localhost:9000"), 200);
  for (const std::string& headers :
       Words{"Host: example.org", "Host: localhost.example.org", "Host: 192.0.2.1", "Accept: */*",
             ours + "\r\nOrigin: http://example.org", ours + "\r\nOrigin: null",
             ours + "\r\nOrigin: http://127.0.0.1:1"}) {
    EXPECT_EQ(status(headers), 403) << headers;
  }
}

TEST(Serve, DoesNotTakeARefusedBodyForTheNextRequest) {
  const Server server;
  Connection connection(server.port);
  connection.write("POST /api/solve HTTP/1.1\r\nHost: example.org\r\nContent-Length: 99\r\n\r\n");
  EXPECT_EQ(connection.read().status, 403);
  connection.write(http_request("GET /"));
  EXPECT_EQ(connection.read().status, 0);
}

TEST(Serve, LimitsABodyHoweverItIsSent) {
  const Server server;
  const auto chunked = [&](const std::string& body) {
    std::ostringstream request;
    request << "POST /api/solve HTTP/1.1\r\nHost: localhost\r\n"
            << "Transfer-Encoding: chunked\r\n\r\n"
            << std::hex << body.size() << "\r\n"
            << body << "\r\n0\r\n\r\n";
    return server.exchange(request.str());
  };
  const auto compressed = [&](const std::string& body) {
    return server.exchange(http_request("POST /api/solve", server.scratch.run({"gzip"}, body).out,
                                        "Content-Encoding: gzip\r\n"));
  };
  for (const auto& [size, status] : {std::pair{200'000, 200}, {300'000, 413}}) {
    const std::string body = std::string(size, ' ') + R"({"puzzle":">_<"})";
    EXPECT_EQ(post(server, "solve", body).status, status);
    EXPECT_EQ(chunked(body).status, status);
    EXPECT_EQ(compressed(body).status, status);
  }
}

TEST(Serve, EndsAHardPuzzleAtItsLimitWithALowerBound) {
  const json timed = call(Server({"--timeout", "0.3"}), "solve", hard_puzzle());
  EXPECT_EQ(timed["status"], "limit");
  EXPECT_GT(timed["lower_bound"], 0);
  json impatient = hard_puzzle();
  impatient["timeout"] = 0.05;
  EXPECT_EQ(call(Server({"--timeout", "3600"}), "hint", impatient)["status"], "limit");
}

// Were the easy puzzles kept waiting, the hard ones would not be there to interrupt.
TEST(Serve, AnswersManyClientsBesideHardPuzzlesAndStopsCleanly) {
  Server server({"--timeout", "60"});
  const auto ask = [&](unsigned clients, const json& question) {
    std::deque<Connection> connections;
    while (connections.size() < clients) {
      connections.emplace_back(server.port).write(http_request("POST /api/solve", question.dump()));
    }
    return connections;
  };
  std::deque<Connection> hard = ask(5, hard_puzzle());
  // They have filled the slow lane once one more is turned away.
  json another = hard_puzzle();
  another["timeout"] = 0.4;
  for (unsigned tries = 0;
       call(server, "solve", another).dump().find("busy") == std::string::npos;) {
    ASSERT_LT(++tries, 100U);
  }
  for (Connection& easy : ask(64, {{"puzzle", ">>_<<"}})) {
    EXPECT_EQ(json::parse(easy.read().body)["length"], 8);
  }
  server.process.signal(SIGINT);
  for (Connection& connection : hard) {
    EXPECT_EQ(json::parse(connection.read().body)["message"], "interrupted");
  }
  EXPECT_EQ(server.process.finish().status, 0);
}

TEST(Serve, ServesMoreClientsThanItsAddressSpaceHasRoomForThreads) {
  const Scratch scratch;
  const std::string limited = "ulimit -s 8192 && ulimit -v 2000000 && exec query serve ";
  if (scratch.run({"sh", "-c", limited + "--help"}).status != 0) {
    GTEST_SKIP() << "the sanitizers cannot start under this limit";
  }
  Process server(scratch, {"timeout", "-s", "KILL", "20", "sh", "-c", limited + "--port 0"});
  const std::string url = server.read_line();
  std::deque<Connection> clients;
  while (clients.size() < 300) {
    clients.emplace_back(std::stoi(url.substr(url.rfind(':') + 1)))
        .write(http_request("POST /api/solve", R"({"puzzle":">>_<<"})"));
  }
  for (; !clients.empty(); clients.pop_front()) {
    EXPECT_NE(clients.front().read().body.find(R"("length":8,)"), std::string::npos);
  }
  server.signal(SIGINT);
  EXPECT_EQ(server.finish().status, 0);
}

TEST(Serve, DoesNotShareAPort) {
  const Server first;
  const Outcome second =
      first.scratch.run({"query", "serve", "--port", std::to_string(first.port)});
  EXPECT_EQ(second.status, 2);
  EXPECT_NE(second.err.find("cannot listen"), std::string::npos);
}

}  // namespace
}  // namespace leapslide::testing
