#include "query/output/move_words.h"

#include "cli/text.h"
#include "solver/families.h"

namespace leapslide::query {
namespace {

constexpr Translator kIntoEnglish{[](const Message& words) { return words.text(); }, cli::printable,
                                  false};
constexpr Translator kIntoChinese{
    [](const Message& words) { return cli::translate(words, cli::Language::kChinese); },
    cli::printable, true};

}  // namespace

const MoveWording& wording_of(const Puzzle& puzzle) {
  const Family* family = family_of(puzzle);
  if (family == nullptr) throw std::logic_error("the puzzle's family is not in the list");
  return *family->move_wording;
}

MoveWriter move_writer(const Puzzle& puzzle) {
  const bool chinese = cli::language() == cli::Language::kChinese;
  return wording_of(puzzle).writer(puzzle, chinese ? kIntoChinese : kIntoEnglish);
}

MoveReader move_reader(const Puzzle& puzzle) {
  return wording_of(puzzle).reader(puzzle, kIntoChinese);
}

}  // namespace leapslide::query
