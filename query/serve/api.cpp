#include "query/serve/api.h"

#include <algorithm>
#include <random>

#include "analysis/selection.h"
#include "base/stopwatch.h"
#include "cli/json.h"
#include "cli/json_value.h"
#include "cli/rules.h"
#include "query/serve/position.h"
#include "reading/names.h"
#include "solver/job.h"
#include "solver/replay.h"

namespace leapslide::serve {
namespace {

Message busy() { return say("the server is busy with other hard puzzles; try again later"); }

// An attempt starts from the solution of the one before. The server's own limit is no request to
// spend all of it on a solution that will not be proved.
SolveOptions options_for(const Question& question, const Limits& limits, const Result& before) {
  constexpr double kPatience = 1;
  return {.length_only = question.length_only,
          .limits = limits,
          .any = question.any,
          .weight = question.weight,
          .patience = question.seconds == 0 ? kPatience : 0,
          .known = moves_of(before.steps)};
}

// Keeps the attempt that got further, and counts the work of both. Gives true if that settled the
// question.
bool keep_better(const Question& question, Result& best, Result latest) {
  latest.lower_bound = std::max(latest.lower_bound, best.lower_bound);
  if (latest.source == Source::kSearch) latest.expanded += best.expanded;
  latest.beam_nodes += best.beam_nodes;
  latest.stored = std::max(latest.stored, best.stored);
  best = std::move(latest);
  return !best.limit && !(question.any && best.status == Status::kFound);
}

// A solution that was asked for with "any" is an answer even so.
void note_refusal(Result& result) {
  if (result.status != Status::kFound) result.limit = busy();
}

}  // namespace

Api::Endpoint Api::endpoint_at(std::string_view path) {
  if (path == "/api/solve") return &Api::solve;
  if (path == "/api/hint") return &Api::hint;
  if (path == "/api/position") return &Api::position;
  return path == "/api/random" ? &Api::random : nullptr;
}

Api::Reply Api::call(Endpoint endpoint, std::string_view body) {
  ++calls_;
  Question question;
  Reply reply{cli::Exit::kDone, "{"};
  try {
    read_question(body, question);
    std::invoke(endpoint, this, question, reply.json);
  } catch (const std::exception&) {
    const cli::Failure failure = cli::current_failure();
    reply = {failure.exit, "{"};
    cli::append_failure(reply.json, failure, question.language);
  }
  if (!question.id.empty()) cli::append_id(reply.json += ',', question.id);
  reply.json += "}\n";
  --calls_;
  return reply;
}

void Api::solve(const Question& question, std::string& out) {
  const Stopwatch watch;
  Result result;
  const bool admitted = lanes_.run(question.seconds, [&](const Limits& limits) {
    return keep_better(question, result,
                       solver_.solve(*question.puzzle, options_for(question, limits, result)));
  });
  if (!admitted) note_refusal(result);
  cli::append_result(out, *question.puzzle, result, watch.micros(), !question.length_only,
                     question.language);
}

void Api::hint(const Question& question, std::string& out) {
  const Stopwatch watch;
  Hint hint;
  const bool admitted = lanes_.run(question.seconds, [&](const Limits& limits) {
    auto [result, choices] =
        solver_.hint(*question.puzzle, options_for(question, limits, hint.result));
    hint.choices = std::move(choices);
    return keep_better(question, hint.result, std::move(result));
  });
  if (!admitted) note_refusal(hint.result);
  cli::append_hint(out, *question.puzzle, hint, watch.micros(), question.language);
}

void Api::position(const Question& question, std::string& out) {
  append_position(out, question, [&] {
    const std::size_t bounds = usable_bounds(*question.puzzle, {}).size();
    std::vector<Estimate> estimates;
    lanes_.run(question.seconds, [&](const Limits& limits) {
      estimates = solver_.estimates(*question.puzzle, limits);
      return estimates.size() == bounds;
    });
    // The bounds that need no table need no place in a lane either.
    return estimates.empty() ? solver_.estimates(*question.puzzle, {.memory = 1}) : estimates;
  });
}

void Api::random(const Question& question, std::string& out) {
  const Distance length = question.length;
  const Selection drawn{.least = std::max(length, 1U),
                        .most = length != 0 ? length : kInfinite - 1,
                        .count = 1,
                        .seed = std::random_device()()};
  std::vector<Selected> found;
  std::optional<Message> limit;
  const bool admitted = lanes_.run(question.seconds, [&](Limits limits) {
    try {
      const Stopwatch watch;
      found = select_like(solver_, *question.puzzle, drawn, limits);
      watch.charge(limits);
      // No length is skipped on the way to the goal, so this one is past the longest.
      if (found.empty()) found = select_like(solver_, *question.puzzle, {.count = 1}, limits);
      limit.reset();
    } catch (const LimitError& error) {
      limit = error.message;
    }
    return !limit;
  });
  if (!admitted) throw LimitError(busy());
  if (limit) throw LimitError(*limit);
  if (found.empty()) throw InputError(say("no position with these pieces can reach the goal"));
  const auto& [puzzle, distance] = found.front();
  cli::Json position{
      {"puzzle", puzzle->notation()}, {"goal", puzzle->goal_notation()}, {"length", distance}};
  position.update(cli::changed_rules_json(*puzzle));
  cli::append_members(out, position);
}

std::string Api::layouts() {
  cli::Json names = cli::Json::array();
  for (const NamedPuzzle& layout : named_puzzles()) {
    if (layout.collection != kChineseCollection) continue;
    names.push_back({{"name", layout.name}, {"pinyin", layout.pinyin()}});
  }
  return cli::json_text(names) + '\n';
}

}  // namespace leapslide::serve
