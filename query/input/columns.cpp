#include "query/input/columns.h"

#include <algorithm>

#include "cli/json.h"
#include "cli/options.h"
#include "cli/text.h"

namespace leapslide::query {
namespace {

using Fields = std::vector<std::string_view>;

// A separator between double quotes belongs to its field.
Fields split_fields(std::string_view line, char separator) {
  Fields fields;
  fields.reserve(8);
  for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
    std::size_t closing = 0;
    if (cli::trim(line.substr(0, line.find(separator))).starts_with('"')) {
      closing = line.find('"', line.find('"') + 1);
      while (closing < line.size() && line.substr(closing, 2) == R"("")") {
        closing = line.find('"', closing + 2);
      }
    }
    end = line.find(separator, closing);
    fields.push_back(cli::trim(line.substr(0, end)));
  }
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

std::string unquoted(std::string_view field) {
  if (field.size() < 2 || field.front() != '"' || field.back() != '"') return std::string(field);
  std::string text;
  for (std::size_t at = 1; at + 1 < field.size(); at += field.substr(at, 2) == R"("")" ? 2 : 1) {
    text += field[at];
  }
  return text;
}

std::string lower_case(std::string text) {
  for (char& letter : text) letter = std::tolower(static_cast<unsigned char>(letter));
  return text;
}

bool is_number(std::string_view field) {
  return field.find_first_not_of("-.0123456789") == std::string_view::npos &&
         field.find_first_of("0123456789") != std::string_view::npos;
}

std::unique_ptr<Puzzle> read_puzzle_first(const Fields& fields, cli::Request& request) {
  if (fields.size() > 2 && !is_number(fields[2]))
    request.id = cli::json_string(unquoted(fields[2]));
  request.puzzle = unquoted(fields[0]);
  if (fields.size() > 1 && !fields[1].empty()) request.goal = unquoted(fields[1]);
  return request.parse();
}

std::unique_ptr<Puzzle> read_name_first(const Fields& fields, cli::Request& request) {
  request.id = cli::json_string(unquoted(fields[0]));
  request.puzzle = unquoted(fields[1]);
  if (fields.size() > 2 && !fields[2].empty() && !is_number(fields[2])) {
    request.goal = unquoted(fields[2]);
  }
  return request.parse();
}

bool is_puzzle(std::string_view field) {
  try {
    return parse(unquoted(field)) != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

// A goal for blocks shows only the pieces that must arrive, where a position shows others too.
bool could_be_goal(const Puzzle& puzzle) {
  const Picture picture = puzzle.picture();
  return picture.pieces.size() == picture.goal.size();
}

}  // namespace

std::optional<Columns> Columns::from_header(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, Field>, 23> kHeadings{
      {{"puzzle", kPuzzle}, {"board", kPuzzle}, {"layout", kPuzzle}, {"position", kPuzzle},
       {"start", kPuzzle},  {"tiles", kPuzzle}, {"frogs", kPuzzle},  {"code", kPuzzle},
       {"布局", kPuzzle},   {"棋盘", kPuzzle},  {"题目", kPuzzle},   {"goal", kGoal},
       {"target", kGoal},   {"目标", kGoal},    {"id", kId},         {"instance", kId},
       {"编号", kId},       {"name", kName},    {"title", kName},    {"名称", kName},
       {"名字", kName},     {"kind", kKind},    {"metric", kMetric}}};
  for (const char separator : {'\t', ',', ';'}) {
    Columns columns;
    columns.separator_ = separator;
    const Fields fields = split_fields(line, separator);
    // The headings are tried in their order, so "board" wins over "code" wherever they stand.
    for (const auto& [heading, field] : kHeadings) {
      const auto found = std::ranges::find(
          fields, heading, [](std::string_view cell) { return lower_case(unquoted(cell)); });
      if (found != fields.end() && !columns.places_[field]) {
        columns.places_[field] = found - fields.begin();
      }
    }
    if (columns.places_[kPuzzle]) return columns;
  }
  return std::nullopt;
}

std::unique_ptr<Puzzle> Columns::read(std::string_view line, cli::Request& request) const {
  const Fields fields = split_fields(line, separator_);
  const auto cell = [&](Field field) {
    const std::size_t place = places_[field].value_or(fields.size());
    return place < fields.size() ? unquoted(fields[place]) : "";
  };
  if (const std::string id = cell(places_[kId] ? kId : kName); !id.empty()) {
    request.id = cli::json_string(id);
  }
  request.puzzle = cell(kPuzzle);
  if (std::string goal = cell(kGoal); !goal.empty()) request.goal = std::move(goal);
  if (std::string kind = cell(kKind); !kind.empty()) request.kind = lower_case(std::move(kind));
  if (const std::string metric = lower_case(cell(kMetric)); !metric.empty()) {
    request.rules.metric = static_cast<Metric>(cli::read_choice("metric", metric, kMetricNames));
  }
  return request.parse();
}

std::unique_ptr<Puzzle> read_bare_row(std::string_view line, cli::Request& request) {
  if (line.find('\t') == std::string_view::npos && !line.starts_with('"')) {
    return parse(line, {request.goal, request.kind, request.rules});
  }
  const Fields fields = split_fields(line, '\t');
  const bool drawn = fields[0].find_first_of("/<>[@") != std::string_view::npos;
  if (drawn || fields.size() == 1 || fields[1].empty()) return read_puzzle_first(fields, request);

  // The first field may be a mere label even if it is a built-in name, so the second decides.
  const cli::Request defaults = request;
  try {
    auto puzzle = read_name_first(fields, request);
    const bool has_goal = request.goal != defaults.goal;
    if (has_goal || !could_be_goal(*puzzle) || !is_puzzle(fields[0])) return puzzle;
  } catch (const InputError&) {
    if (!is_puzzle(fields[0])) throw;
  }
  try {
    return read_puzzle_first(fields, request = defaults);
  } catch (const InputError&) {
    if (!is_number(fields[0])) throw;  // else a row number that happens to be a layout's code
  }
  return read_name_first(fields, request = defaults);
}

}  // namespace leapslide::query
