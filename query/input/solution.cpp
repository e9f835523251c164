#include "query/input/solution.h"

#include <nlohmann/json.hpp>

#include "cli/options.h"
#include "cli/request.h"
#include "cli/text.h"
#include "query/input/move_text.h"
#include "query/output/wording.h"

namespace leapslide::query {
namespace {

using nlohmann::json;

std::string_view content(std::string_view text) {
  return cli::trim(text.starts_with("\uFEFF") ? text.substr(3) : text);
}

bool is_json(std::string_view text) { return text.starts_with('{') || text.starts_with('['); }

std::optional<Cell> cell_number(const json& value) {
  if (!value.is_number_unsigned() || value > kInfinite) return std::nullopt;
  return value.get<Cell>();
}

std::optional<WrittenMove> json_move(const json& move) {
  if (!move.is_object()) return std::nullopt;
  const json from = move.value("from", json());
  if (move.contains("to")) {
    const auto start = cell_number(from);
    const auto landing = cell_number(move["to"]);
    if (!start || !landing) return std::nullopt;
    return WrittenMove{.place = {{0, *start}}, .landing = landing};
  }
  const json piece = move.value("piece", json(""));
  const json path = move.value("path", json());
  if (!path.is_string()) return std::nullopt;
  WrittenMove written{.piece = piece.is_string() ? piece.get<std::string>() : piece.dump(),
                      .path = path.get<std::string>()};
  if (written.path.find_first_not_of(kPathLetters) != std::string::npos) return std::nullopt;
  if (from.is_null()) return written.piece.empty() ? std::nullopt : std::optional(written);
  if (!from.is_array() || from.size() != 2) return std::nullopt;
  const auto row = cell_number(from[0]);
  const auto column = cell_number(from[1]);
  if (!row || !column) return std::nullopt;
  written.place = {*row, *column};
  return written;
}

std::vector<WrittenMove> json_moves(std::string_view text) {
  json list = cli::parse_json(text);
  if (list.is_object()) list = json(std::move(list["moves"]));
  if (!list.is_array()) throw InputError(say("this JSON has no list of moves"));
  std::vector<WrittenMove> moves;
  for (const json& move : list) {
    std::optional<WrittenMove> written = json_move(move);
    if (!written) {
      throw InputError(say("move {} is not written as query solve --json writes it: {}",
                           moves.size() + 1, cli::excerpt(move.dump())));
    }
    moves.push_back(std::move(*written));
  }
  return moves;
}

}  // namespace

std::optional<Metric> stated_metric(std::string_view text) {
  text = content(text);
  if (text.starts_with('{')) {
    const json metric = cli::parse_json(text)["metric"];
    if (!metric.is_string()) return std::nullopt;
    return static_cast<Metric>(cli::read_choice("metric", metric.get<std::string>(), kMetricNames));
  }
  if (!has_solution_heading(text)) return std::nullopt;
  text = text.substr(0, text.find('\n'));
  for (std::size_t metric = 0; metric < kMetricNames.size(); ++metric) {
    if (text.find(kMetricNames[metric]) != text.npos) return static_cast<Metric>(metric);
  }
  return std::nullopt;
}

std::vector<WrittenMove> read_solution(std::string_view text, const Puzzle& puzzle) {
  text = content(text);
  return is_json(text) ? json_moves(text) : read_move_text(text, puzzle);
}

}  // namespace leapslide::query
