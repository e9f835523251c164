#include "cli/console.h"
#include "cli/json_value.h"
#include "cli/options.h"
#include "cli/text.h"
#include "query/commands.h"
#include "query/output/forms.h"
#include "reading/names.h"

namespace leapslide::query {
namespace {

using namespace cli;

Exit list_layouts(const Arguments& arguments) {
  Rows rows;
  for (const NamedPuzzle& layout : named_puzzles()) {
    const std::unique_ptr<Puzzle> puzzle = parse(layout.name);
    if (arguments.has("json")) {
      Json object{{"name", layout.name}, {"pinyin", layout.pinyin}};
      object.update(forms_json(*puzzle));
      print_line(object);
    } else {
      rows.push_back(
          {std::string(layout.name), std::string(layout.pinyin), in_form(arguments, *puzzle)});
    }
  }
  print(tabulate(rows, "lll"));
  return Exit::kDone;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = say("List the traditional layouts that can be given by name."),
          .examples = {"query list", "query list --json | query batch --length-only"},
          .options = form_option() + json_option(),
          .run = list_layouts};
}

}  // namespace leapslide::query
