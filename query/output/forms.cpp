#include "query/output/forms.h"

#include <array>

#include "cli/json.h"
#include "puzzle/problem.h"

namespace leapslide::query {
namespace {

constexpr std::array<std::string_view, 3> kForms{"text", "hex", "short"};

}  // namespace

cli::Options form_option() {
  return {{"to", "FORM", say("write layouts as text (the default), or in hex or short code")}};
}

std::string in_form(const cli::Arguments& arguments, const Puzzle& puzzle) {
  const std::string_view form = kForms[arguments.choice("to", kForms).value_or(0)];
  if (form == "text") return puzzle.notation();
  if (const std::optional<std::string> written = problem_of(puzzle).code(form)) return *written;
  throw InputError(
      say("only a Huarong layout with the usual goal and two or more gaps has a code"));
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
    if (const auto written = problem_of(puzzle).code(form)) {
      json.append(",\"").append(form).append("\":").append(cli::json_string(*written));
    }
  }
  return json;
}

}  // namespace leapslide::query
