#include "query/input/solution.h"

#include <nlohmann/json.hpp>

#include "cli/options.h"
#include "cli/request.h"
#include "cli/text.h"
#include "puzzle/problem.h"
#include "query/input/move_text.h"

namespace leapslide::query {
namespace {

using nlohmann::json;

// Without a byte order mark or Markdown's fences.
std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view kFence = "```";
  text = cli::trim(text.starts_with("\uFEFF") ? text.substr(3) : text);
  const std::size_t begin = text.find_first_of("\r\n");
  if (!text.starts_with(kFence) || !text.ends_with(kFence) || begin == text.npos) return text;
  return cli::trim(text.substr(begin, text.size() - kFence.size() - begin));
}

std::optional<Cell> cell_number(const json& value) {
  if (!value.is_number_unsigned() || value > kInfinite) return std::nullopt;
  return value.get<Cell>();
}

std::optional<WrittenMove> json_move(const json& move) {
  if (!move.is_object()) return std::nullopt;
  const json& from = cli::member(move, "from");
  if (move.contains("to")) {
    const auto start = cell_number(from);
    const auto landing = cell_number(move["to"]);
    if (!start || !landing) return std::nullopt;
    return WrittenMove{.place = {{0, *start}}, .landing = landing};
  }
  const json piece = move.value("piece", json(""));
  const json& path = cli::member(move, "path");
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

std::vector<WrittenMove> json_moves(const json& list) {
  if (!list.is_array()) throw InputError(say("this JSON has no list of moves"));
  std::vector<WrittenMove> moves;
  moves.reserve(list.size());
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

WrittenSolution::WrittenSolution(std::string_view text) : text_(unwrapped(text)) {
  if (text_.starts_with('{') || text_.starts_with('[')) json_ = cli::parse_json(text_);
}

std::optional<Metric> WrittenSolution::metric() const {
  if (const json& named = cli::member(json_, "metric"); named.is_string()) {
    return static_cast<Metric>(cli::read_choice("metric", named.get<std::string>(), kMetricNames));
  }
  if (!has_solution_heading(text_)) return std::nullopt;
  const std::string_view text = text_.substr(0, text_.find_first_of("\r\n"));
  for (std::size_t metric = 0; metric < kMetricNames.size(); ++metric) {
    if (text.find(kMetricNames[metric]) != text.npos) return static_cast<Metric>(metric);
  }
  return std::nullopt;
}

std::vector<WrittenMove> WrittenSolution::moves(const Puzzle& puzzle) const {
  if (json_.is_null()) return read_move_text(text_, puzzle);
  return json_moves(json_.is_object() ? cli::member(json_, "moves") : json_);
}

}  // namespace leapslide::query
