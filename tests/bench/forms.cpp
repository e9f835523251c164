// The batch again, with the same layouts written in each of the forms that users paste.
#include <fmt/core.h>

#include <algorithm>

#include "cli/text.h"
#include "puzzle/model.h"
#include "tests/bench/batch.h"

namespace leapslide::bench {
namespace {

// The board with each cell written by `write`, and the given text between cells and rows.
std::string redraw(const Case& puzzle, const std::function<std::string(char)>& write,
                   std::string_view between_cells, std::string_view between_rows) {
  Words rows;
  for (const std::string_view row : cli::split(puzzle.board, '/')) {
    Words cells(row.size());
    std::ranges::transform(row, cells.begin(), write);
    rows.push_back(cli::join(cells, between_cells));
  }
  return cli::join(rows, between_rows);
}

std::string number(char name) { return std::to_string(name == '.' ? 0 : name - 'A' + 1); }

std::string chinese(char name) {
  constexpr std::string_view kNames = "曹关张赵马黄甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉";
  return name == '.' ? "空" : std::string(kNames.substr(3 * (name - 'A'), 3));
}

std::string npm_object(const Case& puzzle) {
  Picture picture = parse(puzzle.board)->picture();
  std::stable_partition(picture.pieces.begin(), picture.pieces.end(),
                        [](const Piece& one) { return one.name == "A"; });
  Words objects;
  for (const Piece& piece : picture.pieces) {
    const Cell first = piece.cells.front();
    const Cell span = piece.cells.back() - first;
    objects.push_back(fmt::format(R"({{"shape":[{},{}],"position":[{},{}]}})", span / 4 + 1,
                                  span % 4 + 1, first / 4, first % 4));
  }
  return fmt::format(R"({{"blocks":[{}]}})", cli::join(objects, ","));
}

// A layout keeps its board if it has no code, or one that needs a label.
std::string code(const Case& puzzle, std::string_view name) try {
  std::string written = writing_of(*parse(puzzle.board)).code(name).value_or(puzzle.board);
  parse(written);
  return written;
} catch (const InputError&) {
  return puzzle.board;
}

const Group kForms("forms", Group::kQuick, [](Bench& bench) {
  const Cases cases = huarong_cases(bench);
  const auto time = [&](const std::string& form,
                        const std::function<std::string(const Case&)>& write) {
    report_batch(bench, "`query batch`, " + form, cases,
                 time_batch(bench, cases, each(cases, write), {"--threads", "1"}, 20'000), 300);
  };
  const auto letter = [](char name) { return std::string(1, name == '.' ? '@' : name); };
  time("with a goal", [](const Case& one) { return one.board + '\t' + one.goal; });
  time("with a name column", [](const Case& one) { return "a layout\t" + one.board; });
  time("Chinese names", [](const Case& one) { return redraw(one, chinese, "", "/"); });
  time("spaced numbers", [](const Case& one) { return redraw(one, number, " ", "/"); });
  time("matrices",
       [](const Case& one) { return fmt::format("[[{}]]", redraw(one, number, ",", "],[")); });
  time("20 characters", [&](const Case& one) { return redraw(one, letter, "", ""); });
  time("hex codes", [](const Case& one) { return code(one, "hex"); });
  time("short codes", [](const Case& one) { return code(one, "short"); });
  time("JSON Lines",
       [](const Case& one) { return fmt::format(R"({{"id":1,"puzzle":"{}"}})", one.board); });
  time("the JSON of npm's klotski", npm_object);
});

}  // namespace
}  // namespace leapslide::bench
