// The server is a program of its own, so that its libraries do not slow the start of every query.
#include <unistd.h>

#include <cstring>

#include "cli/options.h"
#include "query/commands.h"

namespace leapslide::query {
namespace {

cli::Exit serve(std::vector<std::string> words) {
  const auto server =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("leapslide-serve");
  words.insert(words.begin(), server);
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  execv(server.c_str(), pointers.data());
  if (errno == ENOENT) {
    throw DatabaseError(say("{} is missing; it is built only if cpp-httplib is installed", server));
  }
  throw DatabaseError(say("cannot start {}: {}", server.string(), std::strerror(errno)));
}

}  // namespace

cli::Command serve_command() {
  return {.name = "serve",
          .summary = say("Serve the web page and the JSON API on this machine."),
          .examples = {"query serve --port 0"},
          .options = cli::database_option(),
          .hand_over = serve};
}

}  // namespace leapslide::query
