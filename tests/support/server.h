// A `query serve` on a free loopback port, and plain sockets to it. They cost a benchmark little,
// and let a test send what no client library would.
#pragma once

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "tests/support/process.h"

namespace leapslide::testing {

struct Reply {
  int status = 0;  // 0 if the connection closed first
  std::string head, body;
};

class Connection {
 public:
  explicit Connection(int port) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      close(socket_);
      throw std::runtime_error("the server refused a connection");
    }
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { close(socket_); }

  void write(const std::string& text) const {
    send(socket_, text.data(), text.size(), MSG_NOSIGNAL);
  }

  Reply read() {
    constexpr std::string_view kLength = "Content-Length: ";
    while (unread_.find("\r\n\r\n") == std::string::npos) {
      if (!read_more()) return {};
    }
    const std::string head = unread_.substr(0, unread_.find("\r\n\r\n") + 4);
    const std::size_t length = std::stoul(head.substr(head.find(kLength) + kLength.size()));
    while (unread_.size() < head.size() + length) {
      if (!read_more()) return {};
    }
    Reply reply{std::stoi(head.substr(head.find(' '))), head, unread_.substr(head.size(), length)};
    unread_.erase(0, head.size() + length);
    return reply;
  }

 private:
  bool read_more() {
    std::array<char, 16384> buffer;
    const ssize_t size = recv(socket_, buffer.data(), buffer.size(), 0);
    if (size > 0) unread_.append(buffer.data(), size);
    return size > 0;
  }

  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string unread_;
};

// `line` is a method and a path. Each of `headers` ends in CRLF.
inline std::string http_request(const std::string& line, const std::string& body = "",
                                const std::string& headers = "") {
  return line + " HTTP/1.1\r\nHost: localhost\r\n" + headers +
         "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

struct Server {
  explicit Server(Words options = {}) : process(scratch, command(std::move(options))) {}

  static Words command(Words options) {
    options.insert(options.begin(), {"query", "serve", "--port", "0"});
    return options;
  }

  Reply exchange(const std::string& request) const {
    Connection connection(port);
    connection.write(request);
    return connection.read();
  }

  Scratch scratch;
  Process process;
  std::string url = process.read_line();
  int port = std::stoi(url.substr(url.rfind(':') + 1));
};

}  // namespace leapslide::testing
