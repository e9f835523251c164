// The server is spoken to over a plain socket, so that tests can send what no client library would.
#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <csignal>

#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

using nlohmann::json;

constexpr const char* kClassic = "BAAC/BAAC/DEEF/DGHF/I..J";

// Far beyond any search: every one of many small pieces must cross the board.
json hard_puzzle() {
  return {{"puzzle", "ABCDE/FGHIJ/KLMNO/PQRST/UVW.."},
          {"goal", "..WVU/TSRQP/ONMLK/JIHGF/EDCBA"},
          {"kind", "blocks"}};
}

struct Reply {
  std::string text;  // all that came before the connection closed
  int status() const { return std::stoi(text.substr(text.find(' '))); }
  std::string body() const { return text.substr(text.find("\r\n\r\n") + 4); }
  json parsed() const { return json::parse(body()); }
};

class Server {
 public:
  explicit Server(Words options = {}) : process(scratch, command(std::move(options))) {}

  int connect_and_send(const std::string& request) const {
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    send(connection, request.data(), request.size(), MSG_NOSIGNAL);
    return connection;
  }

  static Reply receive(int connection) {
    Reply reply;
    std::array<char, 4096> buffer;
    for (ssize_t size; (size = read(connection, buffer.data(), buffer.size())) > 0;) {
      reply.text.append(buffer.data(), size);
    }
    close(connection);
    return reply;
  }

  Reply exchange(const std::string& request) const { return receive(connect_and_send(request)); }

  std::string request(const std::string& line, const std::string& body,
                      const std::string& headers = "") const {
    return line + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n" + headers +
           "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
  }

  Reply get(const std::string& path) const { return exchange(request("GET " + path, "")); }
  Reply post(const std::string& name, const std::string& body) const {
    return exchange(request("POST /api/" + name, body));
  }
  json call(const std::string& name, const json& question) const {
    return post(name, question.dump()).parsed();
  }

  Scratch scratch;
  Process process;
  std::string url = process.read_line();
  int port = std::stoi(url.substr(url.rfind(':') + 1));
  std::string host = "127.0.0.1:" + std::to_string(port);

 private:
  static Words command(Words options) {
    options.insert(options.begin(), {"query", "serve", "--port", "0"});
    return options;
  }
};

json untimed(json answer) {
  answer.erase("micros");
  answer.erase("expanded");
  return answer;
}

TEST(Serve, PrintsItsAddressAndServesThePageUnderAStrictPolicy) {
  const Server server;
  EXPECT_EQ(server.url, "http://" + server.host + '/');
  const Reply page = server.get("/");
  EXPECT_TRUE(page.body().starts_with("<!doctype html>"));
  EXPECT_NE(page.text.find("Content-Security-Policy: default-src 'none'"), std::string::npos);
  EXPECT_NE(server.get("/main.js").text.find("text/javascript"), std::string::npos);
  EXPECT_EQ(server.get("/../CMakeLists.txt").status(), 404);
  EXPECT_EQ(server.get("/api/solve").status(), 405);
  EXPECT_EQ(server.get("/api/layouts").parsed()[0]["name"], "横刀立马");
}

TEST(Serve, AnswersAsTheCommandLineDoes) {
  const Server server;
  const auto both = [&](const std::string& name, const json& question, Words words) {
    words.insert(words.begin(), {"query", name, "--json", "--threads", "1", question["puzzle"]});
    json answer = untimed(server.call(name, question));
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
  const json answer = Server({"--db", file})
                          .call("solve", {{"puzzle", "frogs:3"}, {"length_only", true}, {"id", 7}});
  EXPECT_EQ(answer["source"], "table");
  EXPECT_EQ(answer["length"], 15);
  EXPECT_EQ(answer["id"], 7);
  EXPECT_FALSE(answer.contains("moves"));
}

TEST(Serve, ListsWhereADragCanGoStepByStep) {
  const json position = Server().call(
      "position", {{"puzzle", kClassic}, {"metric", "step"}, {"after", {{16, 17}, {17, 18}}}});
  EXPECT_EQ(position["notation"], "BAAC/BAAC/DEEF/DGHF/..IJ");
  json soldier = json::array();
  for (const json& step : position["reach"]) {
    if (step["origin"] == 13) soldier.push_back({step["from"], step["path"], step["to"]});
  }
  EXPECT_EQ(soldier, json::parse(R"([[13, "D", 17], [17, "L", 16]])"));
}

TEST(Serve, DealsALayoutOfTheLengthAskedFor) {
  const Server server;
  const json dealt = server.call("random", {{"puzzle", kClassic}, {"length", 40}});
  EXPECT_EQ(server.call("solve", {{"puzzle", dealt["puzzle"]}})["length"], 40);
}

TEST(Serve, SaysWhatIsWrongWithAQuestion) {
  const Server server;
  const std::string file = server.scratch.write("puzzle.txt", kClassic);
  for (const std::string& body :
       Words{"", "{", "[]", "{}", "\xff", std::string(100'000, '['), json{{"puzzle", file}}.dump(),
             R"({"puzzle":"frogs:3","timeout":-1})", R"({"puzzle":"frogs:3","lang":5})",
             R"({"puzzle":"frogs:3","after":[[0,3]]})", R"({"puzzle":"frogs:3","after":[[2]]})",
             R"({"puzzle":"frogs:3","after":[[4000000000,4000000001]]})",
             R"({"puzzle":"横刀立马","after":[[16,4000000001]]})",
             R"({"puzzle":"frogs:3","after":[[4294967298,3]]})", R"({"puzzle":"frogs:5000"})"}) {
    const Reply reply = server.post("position", body);
    EXPECT_EQ(reply.status(), 400) << body.substr(0, 60);
    EXPECT_EQ(reply.parsed()["status"], "error");
  }
  EXPECT_EQ(
      server.call("solve", {{"puzzle", ">_<"}, {"after", {{0, 2}}}, {"lang", "zh"}})["message"],
      "第 1 步（从第 0 格到第 2 格）不合规则");
}

TEST(Serve, RefusesAForeignHostOrOrigin) {
  const Server server;
  const auto status = [&](const std::string& headers) {
    return server.exchange("GET / HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n")
        .status();
  };
  const std::string ours = "Host: " + server.host;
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
  const int connection = server.connect_and_send(
      "POST /api/solve HTTP/1.1\r\nHost: example.org\r\n"
      "Content-Length: 999\r\n\r\n");
  char first = 0;
  ASSERT_EQ(recv(connection, &first, 1, MSG_PEEK), 1);
  const std::string body = server.request("GET /", "");
  send(connection, body.data(), body.size(), MSG_NOSIGNAL);
  EXPECT_EQ(Server::receive(connection).text.find("200 OK"), std::string::npos);
}

TEST(Serve, LimitsABodyHoweverItIsSent) {
  const Server server;
  const auto chunked = [&](const std::string& body) {
    std::ostringstream request;
    request << "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
            << "Transfer-Encoding: chunked\r\n\r\n"
            << std::hex << body.size() << "\r\n"
            << body << "\r\n0\r\n\r\n";
    return server.exchange(request.str());
  };
  const auto compressed = [&](const std::string& body) {
    return server.exchange(server.request("POST /api/solve", server.scratch.run({"gzip"}, body).out,
                                          "Content-Encoding: gzip\r\n"));
  };
  for (const auto& [size, status] : {std::pair{200'000, 200}, {300'000, 413}}) {
    const std::string body = std::string(size, ' ') + R"({"puzzle":">_<"})";
    EXPECT_EQ(server.post("solve", body).status(), status);
    EXPECT_EQ(chunked(body).status(), status);
    EXPECT_EQ(compressed(body).status(), status);
  }
}

TEST(Serve, EndsAHardPuzzleAtItsLimitWithALowerBound) {
  const json timed = Server({"--timeout", "0.3"}).call("solve", hard_puzzle());
  EXPECT_EQ(timed["status"], "limit");
  EXPECT_GT(timed["lower_bound"], 0);
  json impatient = hard_puzzle();
  impatient["timeout"] = 0.05;
  EXPECT_EQ(Server({"--timeout", "3600"}).call("hint", impatient)["status"], "limit");
}

// Were the easy puzzles kept waiting, the hard ones would not be there to interrupt.
TEST(Serve, AnswersManyClientsBesideHardPuzzlesAndStopsCleanly) {
  Server server({"--timeout", "60"});
  std::vector<int> hard(5), easy(64);
  for (int& connection : hard) {
    connection = server.connect_and_send(server.request("POST /api/solve", hard_puzzle().dump()));
  }
  usleep(400'000);  // until they have left the quick lane
  for (int& connection : easy) {
    connection =
        server.connect_and_send(server.request("POST /api/solve", R"({"puzzle":">>_<<"})"));
  }
  for (const int connection : easy) EXPECT_EQ(Server::receive(connection).parsed()["length"], 8);

  server.process.signal(SIGINT);
  for (const int connection : hard) {
    EXPECT_EQ(Server::receive(connection).parsed()["message"], "interrupted");
  }
  EXPECT_EQ(server.process.finish().status, 0);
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
