#include "query/serve/question.h"

#include <nlohmann/json.hpp>

#include "cli/arguments.h"
#include "cli/request.h"

namespace leapslide::serve {
namespace {

using nlohmann::json;

bool is_cell(const json& value) { return value.is_number_unsigned() && value <= ~Cell{0}; }

std::vector<Step> play_all(Puzzle& puzzle, const json& moves) {
  const auto is_move = [](const json& move) {
    return move.is_array() && move.size() == 2 && is_cell(move[0]) && is_cell(move[1]);
  };
  if (!moves.is_array() || !std::all_of(moves.begin(), moves.end(), is_move)) {
    throw InputError(say("after takes pairs of cell numbers, such as [[2,3],[4,2]]"));
  }
  std::vector<Step> steps;
  for (const json& pair : moves) {
    const Move move{pair[0].get<Cell>(), pair[1].get<Cell>()};
    std::optional<Step> step = puzzle.play(move);
    if (!step) {
      throw InputError(
          say("move {}, from cell {} to {}, is not legal", steps.size() + 1, move.from, move.to));
    }
    steps.push_back(std::move(*step));
  }
  return steps;
}

}  // namespace

void read_question(std::string_view body, Question& question) {
  const json object = cli::parse_json(body);
  if (const json& id = cli::member(object, "id"); !id.is_null()) question.id = id.dump();
  if (const json& name = cli::member(object, "lang"); !name.is_null()) {
    question.language = static_cast<cli::Language>(cli::read_choice(
        "lang", name.is_string() ? name.get<std::string>() : name.dump(), cli::kLanguageNames));
  }
  if (const json& seconds = cli::member(object, "timeout"); !seconds.is_null()) {
    if (!seconds.is_number() || seconds <= 0) {
      throw InputError(say("timeout takes a number of seconds above 0"));
    }
    question.seconds = seconds.get<double>();
  }
  if (const json& only = cli::member(object, "length_only"); !only.is_null()) {
    if (!only.is_boolean()) throw InputError(say("{} takes true or false", "length_only"));
    question.length_only = only.get<bool>();
  }
  if (const json& length = cli::member(object, "length"); !length.is_null()) {
    question.length = cli::read_number("length", length.dump(), 1, kInfinite - 1);
  }
  cli::Request request;
  cli::read_request(object, request);
  question.any = request.any;
  question.weight = request.weight;
  question.puzzle = request.parse();
  if (const json& moves = cli::member(object, "after"); !moves.is_null()) {
    question.played = play_all(*question.puzzle, moves);
  }
}

}  // namespace leapslide::serve
