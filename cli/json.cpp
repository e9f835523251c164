#include "cli/json.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "cli/json_value.h"
#include "puzzle/metric.h"
#include "solver/families.h"

namespace leapslide::cli {
namespace {

constexpr std::array<std::string_view, 4> kStatusNames{"solved", "unsolvable", "limit", "found"};
constexpr std::array<std::string_view, 3> kSourceNames{"table", "search", "proof"};
constexpr std::array<std::string_view, 5> kEffectNames{"closer", "level", "further", "fatal",
                                                       "unknown"};

constexpr std::size_t kStepsAtOnce = 4096;

// Writes into room that was reserved beforehand, which spares a check for every few bytes.
class Appender {
 public:
  Appender(std::string& out, std::size_t room) : out_(out) {
    out.resize(out.size() + room);
    next_ = out.data() + out.size() - room;
  }
  Appender(const Appender&) = delete;
  Appender& operator=(const Appender&) = delete;
  ~Appender() { out_.resize(next_ - out_.data()); }

  Appender& operator<<(std::string_view text) {
    next_ = std::copy(text.begin(), text.end(), next_);
    return *this;
  }
  Appender& operator<<(std::uint64_t number) {
    next_ = std::to_chars(next_, next_ + 20, number).ptr;
    return *this;
  }

 private:
  std::string& out_;
  char* next_;
};

// The parser has checked that a piece's name is UTF-8, so few names need more than quotes.
bool needs_escapes(std::string_view name) {
  return std::ranges::any_of(
      name, [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; });
}

std::size_t room_for(const Step& step) {
  return step.path.empty() ? 40 : 56 + 6 * step.piece.size() + step.path.size();
}

void write_step(Appender& json, const Step& step, unsigned columns) {
  if (step.path.empty()) {
    json << R"("from":)" << step.move.from << R"(,"to":)" << step.move.to;
    return;
  }
  if (needs_escapes(step.piece)) {
    json << R"("piece":)" << json_string(step.piece) << R"(,"from":[)";
  } else {
    json << R"("piece":")" << step.piece << R"(","from":[)";
  }
  json << step.move.from / columns << "," << step.move.from % columns << R"(],"path":")"
       << step.path << R"(")";
}

// Each is preceded by a comma unless it is the first of its list.
void append_steps(std::string& out, const Puzzle& puzzle, std::span<const Step> steps, bool first) {
  std::size_t room = 0;
  for (const Step& step : steps) room += room_for(step);
  const unsigned columns = puzzle.columns();
  Appender json(out, room);
  for (const Step& step : steps) {
    if (!std::exchange(first, false)) json << ",";
    json << "{";
    write_step(json, step, columns);
    json << "}";
  }
}

}  // namespace

std::string json_string(std::string_view text) { return json_text(text); }

void append_result(std::string& out, const Puzzle& puzzle, const Result& result,
                   std::uint64_t micros, bool with_moves, Language into, const Drain& drain) {
  constexpr std::size_t kRoom = 160;
  const bool has_solution = result.upper_bound != kInfinite;
  {
    Appender json(out, kRoom);
    json << R"("kind":")" << puzzle.kind() << R"(","status":")"
         << kStatusNames[static_cast<int>(result.status)] << R"(")";
    if (has_metric(puzzle)) {
      json << R"(,"metric":")" << metric_name(puzzle.rules().metric) << R"(")";
    }
    const bool limit = result.status == Status::kLimit;
    if (has_solution && !limit) json << R"(,"length":)" << result.length;
    if (limit || result.status == Status::kFound)
      json << R"(,"lower_bound":)" << result.lower_bound;
    if (has_solution && limit) json << R"(,"upper_bound":)" << result.upper_bound;
  }
  if (has_solution && with_moves) {
    out += R"(,"moves":[)";
    const std::span steps(result.steps);
    for (std::size_t at = 0; at < steps.size(); at += kStepsAtOnce) {
      if (at != 0 && drain != nullptr) drain(std::exchange(out, {}));
      append_steps(out, puzzle, steps.subspan(at, std::min(kStepsAtOnce, steps.size() - at)),
                   at == 0);
    }
    out += ']';
  }
  if (result.status == Status::kUnsolvable) {
    out.append(R"(,"puzzle":)").append(json_string(puzzle.notation()));
    out.append(R"(,"goal":)").append(json_string(puzzle.goal_notation()));
  }
  if (result.limit) out += R"(,"message":)" + json_string(translate(*result.limit, into));
  for (const Message& note : puzzle.notes) {
    out += &note == &puzzle.notes.front() ? R"(,"notes":[)" : ",";
    out += json_string(translate(note, into));
    if (&note == &puzzle.notes.back()) out += ']';
  }
  std::size_t names = 0;
  for (const std::string& table : result.tables) names += table.size() + 3;
  Appender json(out, kRoom + names);
  json << R"(,"source":")" << kSourceNames[static_cast<int>(result.source)] << R"(")";
  // No table's name needs escapes.
  for (const std::string& table : result.tables)
    json << (&table == result.tables.data() ? R"(,"tables":[")" : R"(",")") << table;
  if (names != 0) json << R"("])";
  json << R"(,"expanded":)" << result.expanded;
  if (result.beam_nodes != 0) json << R"(,"beam_nodes":)" << result.beam_nodes;
  if (result.source == Source::kSearch) json << R"(,"stored":)" << result.stored;
  json << R"(,"micros":)" << micros;
}

bool begins_solution(const Hint& hint, const Step& step) {
  return !hint.result.steps.empty() && hint.result.steps.front().move == step.move;
}

void append_hint(std::string& out, const Puzzle& puzzle, const Hint& hint, std::uint64_t micros,
                 Language into, const Drain& drain) {
  append_result(out, puzzle, hint.result, micros, false, into);
  out += R"(,"moves":[)";
  for (std::size_t done = 0; const auto& [step, effect, distance] : hint.choices) {
    if (++done % kStepsAtOnce == 0 && drain != nullptr) drain(std::exchange(out, {}));
    Appender json(out, room_for(step) + 64);
    json << (done == 1 ? "{" : ",{");
    write_step(json, step, puzzle.columns());
    json << R"(,"effect":")" << kEffectNames[static_cast<int>(effect)] << R"(")";
    if (effect != Effect::kFatal && effect != Effect::kUnknown)
      json << R"(,"distance":)" << distance;
    if (effect == Effect::kUnknown && begins_solution(hint, step))
      json << R"(,"upper_bound":)" << hint.result.upper_bound - 1;
    json << "}";
  }
  out += ']';
}

void append_count(std::string& out, std::string_view digits) {
  out.append(R"(,"count":)").append(digits);
}

void write_boards(const Puzzle& start, std::span<const Step> steps, const Drain& write) {
  Puzzle position = start;
  write(R"(,"boards":[)" + json_string(position.notation()));
  for (const Step& step : steps) {
    position.play(step.move);
    write(',' + json_string(position.notation()));
  }
  write("]");
}

void append_id(std::string& out, std::string_view id) { out.append(R"("id":)").append(id); }

void append_line_number(std::string& out, std::uint64_t line) {
  out.append(R"(,"line":)").append(std::to_string(line));
}

void append_failure(std::string& out, const Failure& failure, Language into) {
  out +=
      failure.exit == Exit::kLimit ? R"("status":"limit","lower_bound":0)" : R"("status":"error")";
  out += R"(,"message":)" + json_string(translate(failure.message, into));
}

std::string failure_json(const Failure& failure, Language into) {
  std::string json = "{";
  append_failure(json, failure, into);
  return json + '}';
}

}  // namespace leapslide::cli
