// The JSON API, with no HTTP in it. Safe to call from many threads.
#pragma once

#include "cli/status.h"
#include "query/serve/lanes.h"
#include "query/serve/question.h"

namespace leapslide::serve {

class Api {
 public:
  // Appends the members of its answer, as cli/json.h does.
  using Endpoint = void (Api::*)(const Question&, std::string& out);

  struct Reply {
    cli::Exit exit;  // what `query` would exit with, had it failed in this way
    std::string json;
  };

  Api(Solver solver, Limits limits) : solver_(std::move(solver)), lanes_(std::move(limits)) {}

  // The endpoint at a path such as /api/solve, or null.
  static Endpoint endpoint_at(std::string_view path);
  Reply call(Endpoint endpoint, std::string_view body);

  bool idle() const { return calls_ == 0; }

  // The built-in layouts' names.
  static std::string layouts();

 private:
  void solve(const Question& question, std::string& out);
  void hint(const Question& question, std::string& out);
  void position(const Question& question, std::string& out);
  void random(const Question& question, std::string& out);

  Solver solver_;
  Lanes lanes_;
  std::atomic<unsigned> calls_ = 0;  // under way
};

}  // namespace leapslide::serve
