#include "query/output/forms.h"

#include <array>

#include "cli/json.h"
#include "puzzle/metric.h"
#include "puzzle/notation.h"

namespace leapslide::query {
namespace {

constexpr std::array<std::string_view, 3> kForms{"text", "hex", "short"};

bool reads_as(const std::string& text, const Puzzle& puzzle) {
  try {
    return same_puzzle(*parse(text), puzzle);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

cli::Options form_option() {
  return {{"to", "FORM", say("write layouts as text (the default), or in hex or short code")}};
}

std::string in_form(const cli::Arguments& arguments, const Puzzle& puzzle) {
  const std::string_view form = kForms[arguments.choice("to", kForms).value_or(0)];
  if (form == "text") return puzzle.notation();
  const std::optional<std::string> code = writing_of(puzzle).code(form);
  if (!code) {
    throw InputError(
        say("only a Huarong layout with the usual goal and two or more gaps has a code"));
  }
  const std::string labelled = std::string(form) + ':' + *code;
  return reads_as(*code, *parse(labelled)) ? *code : labelled;
}

std::string whole_in_form(const cli::Arguments& arguments, const Puzzle& puzzle) {
  std::string position = in_form(arguments, puzzle);
  if (arguments.choice("to", kForms).value_or(0) != 0 || reads_as(position, puzzle))
    return position;
  const std::string label = std::string(puzzle.kind()) + ':', goal = '\t' + puzzle.goal_notation();
  for (const std::string& text : {position + goal, label + position}) {
    if (reads_as(text, puzzle)) return text;
  }
  return label + position + goal;
}

void write_boards(const Puzzle& start, std::span<const Step> steps,
                  const std::function<void(std::string_view)>& write) {
  const std::unique_ptr<Puzzle> position = start.clone();
  write(R"(,"boards":[)" + cli::json_string(position->notation()));
  for (const Step& step : steps) {
    position->play(step.move);
    write(',' + cli::json_string(position->notation()));
  }
  write("]");
}

std::string form_members(const Puzzle& puzzle) {
  std::string json = R"("puzzle":)";
  json += cli::json_string(puzzle.notation()) + R"(,"goal":)";
  json += cli::json_string(puzzle.goal_notation());
  for (const std::string form : {"hex", "short"}) {
    if (const auto written = writing_of(puzzle).code(form)) {
      json.append(",\"").append(form).append("\":").append(cli::json_string(*written));
    }
  }
  return json;
}

std::string rule_members(const Puzzle& puzzle) {
  const Rules rules = puzzle.rules();
  std::string json;
  if (motion_of(puzzle) == Motion::kSlide && rules.metric != Metric::kPiece) {
    json.append(R"(,"metric":)").append(cli::json_string(metric_name(rules.metric)));
  }
  if (rules.backward) json += R"(,"backward":true)";
  if (rules.jump_any) json += R"(,"jump_any":true)";
  if (rules.max_jump != 1) json.append(R"(,"max_jump":)").append(std::to_string(rules.max_jump));
  return json;
}

}  // namespace leapslide::query
