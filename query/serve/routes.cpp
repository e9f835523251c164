#include "query/serve/routes.h"

#include <arpa/inet.h>

#include "cli/json.h"
#include "cli/text.h"
#include "query/serve/page.h"

namespace leapslide::serve {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* kJson = "application/json";
constexpr std::size_t kMaxBodyBytes = 256 << 10;
// A client that is still sending would miss the refusal, so this much is read and dropped first.
constexpr std::size_t kMaxDroppedBytes = 64 << 20;

// Closes the connection too, or a body left unread would be taken for the next request.
// cpp-httplib does that only when a content provider fails.
void refuse(Response& response, int status, const Message& why) {
  const std::string body = cli::failure_json({cli::Exit::kBadInput, why}) + '\n';
  response.status = status;
  response.set_header("Connection", "close");
  response.set_content_provider(body.size(), kJson,
                                [body](std::size_t, std::size_t, httplib::DataSink& sink) {
                                  sink.write(body.data(), body.size());
                                  return false;
                                });
}

bool is_address(const std::string& name) {
  in6_addr address;
  return name.starts_with('[') && name.ends_with(']')
             ? inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &address) == 1
             : inet_pton(AF_INET, name.c_str(), &address) == 1;
}

// Another site can point its own name at this machine, so Host must be one of our names or a plain
// address. A browser also names the calling site in Origin, which must be this server.
bool is_foreign(const Request& request, const std::string& host) {
  const std::string authority = request.get_header_value("Host");
  const std::string name = authority.substr(0, authority.find(':', authority.find(']') + 1));
  const auto is = [&](const char* own) { return strcasecmp(name.c_str(), own) == 0; };
  const bool everywhere = host == "0.0.0.0" || host == "[::]";
  const bool ours = is(host.c_str()) || is("localhost") || is("127.0.0.1") || is("[::1]") ||
                    (everywhere && is_address(name));
  return !ours || (request.has_header("Origin") &&
                   request.get_header_value("Origin") != "http://" + authority);
}

// cpp-httplib has no switches for these. It would spend milliseconds on Brotli for each reply, cut
// replies into ranges, and take a body apart as a form.
void ignore_extras(const Request& request) {
  auto& plain = const_cast<Request&>(request);
  plain.headers.erase("Accept-Encoding");
  plain.headers.erase("Content-Type");
  plain.ranges.clear();
}

// Answers all but calls of the API, whose bodies are yet to be read. Gives false for those.
bool answer_without_body(const Request& request, Response& response, const std::string& host) {
  const bool reads = request.method == "GET" || request.method == "HEAD";
  const std::optional<PageFile> file = page_file(request.path);
  const bool callable = Api::endpoint_at(request.path) != nullptr;
  if (is_foreign(request, host)) {
    refuse(response, 403, say("this server does not answer a foreign Host or Origin"));
  } else if (!file && !callable && request.path != "/api/layouts") {
    refuse(response, 404, say("there is nothing at {}", cli::excerpt(request.path)));
  } else if (callable ? request.method != "POST" : !reads) {
    response.set_header("Allow", callable ? "POST" : "GET, HEAD");
    refuse(response, 405, say("{} takes only {}", request.path, callable ? "POST" : "GET"));
  } else if (file) {
    response.set_content(file->content.data(), file->content.size(), file->media_type);
  } else if (!callable) {
    response.set_content(Api::layouts(), kJson);
  } else if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) {
    refuse(response, 411, say("a request is a JSON object with a puzzle member"));
  } else {
    return false;
  }
  return true;
}

// Bytes are counted as they come out of the reader, so chunks and compression cannot hide any.
void call_api(Api& api, const Request& request, Response& response,
              const httplib::ContentReader& read) {
  const auto declared =
      std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
  std::string body;
  std::size_t size = 0;
  const bool whole =
      declared <= kMaxDroppedBytes && read([&](const char* data, std::size_t length) {
        if ((size += length) <= kMaxBodyBytes) body.append(data, length);
        return size <= kMaxDroppedBytes;
      });
  if (declared > kMaxBodyBytes || size > kMaxBodyBytes) {
    return refuse(response, 413, say("a request may have at most {} bytes", kMaxBodyBytes));
  }
  if (!whole) return refuse(response, 400, say("the body of the request could not be read"));

  Api::Reply reply = api.call(Api::endpoint_at(request.path), body);
  if (reply.exit == cli::Exit::kBadInput) response.status = 400;
  if (reply.exit == cli::Exit::kDamage) response.status = 500;
  response.set_header("Content-Type", kJson);
  response.body = std::move(reply.json);
}

}  // namespace

void add_routes(httplib::Server& server, Api& api, const std::string& host) {
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-cache"}});
  server.set_pre_routing_handler([host](const Request& request, Response& response) {
    using enum httplib::Server::HandlerResponse;
    ignore_extras(request);
    return answer_without_body(request, response, host) ? Handled : Unhandled;
  });
  server.Post("/api/.*", [&api](const Request& request, Response& response,
                                const httplib::ContentReader& read) {
    call_api(api, request, response, read);
  });
}

}  // namespace leapslide::serve
