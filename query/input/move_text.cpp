#include "query/input/move_text.h"

#include <algorithm>
#include <charconv>

#include "cli/text.h"
#include "query/output/move_words.h"
#include "query/output/wording.h"
#include "text/characters.h"

namespace leapslide::query {
namespace {

using Words = std::vector<std::string>;

Words in_both_languages(const Message& word) {
  return {word.text(), narrowed(cli::translate(word, cli::Language::kChinese))};
}

// Reads moves from lines of text. A block's move is its name, perhaps its role and
// (row,column), and then words for directions or one run of UDLR. A frog's is two numbers.
// A tile's needs no direction, as it can only go into the blank.
class MoveScanner {
 public:
  explicit MoveScanner(const Puzzle& puzzle)
      : hops_(motion_of(puzzle) == Motion::kHop),
        path_implied_(motion_of(puzzle) == Motion::kIntoGap) {
    if (hops_) return;
    const Picture picture = puzzle.picture();
    for (const Piece& piece : picture.pieces) names_.push_back(piece.name);
    hero_ = picture.goal.front().name;
    std::ranges::sort(names_, std::greater(), &std::string::size);
    std::ranges::transform(direction_words(), directions_.begin(), in_both_languages);
    for (const Message& role : role_words()) {
      roles_.push_back(cli::translate(role, cli::Language::kChinese));
    }
  }

  void scan(std::string_view line, std::vector<WrittenMove>& moves) {
    for (rest_ = line; skip_filler();) {
      const std::string_view start = rest_;
      std::optional<WrittenMove> move = hops_ ? hop() : slide();
      if (!move) {
        throw InputError(
            say("cannot read move {} at '{}'; write it like '{}'", moves.size() + 1,
                cli::excerpt(start),
                hops_ ? "3 to 4" : names_.front() + (path_implied_ ? " down" : " down left")));
      }
      moves.push_back(std::move(*move));
    }
  }

 private:
  bool take(std::string_view word) { return take_prefix(rest_, word); }

  template <class List = std::initializer_list<std::string_view>>
  bool take_any(const List& words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return take(word); });
  }

  // False at the end of the line.
  bool skip_filler() {
    while (take_any({" ", "\t", ",", ";", ":", "移动"}) ||
           (hops_ && take_any({"from", "to", "从", "跳", "到", "-", ">", "<", "→", "(", ")"}))) {
    }
    return !rest_.empty();
  }

  // A number that counts from 1, as one that counts from 0.
  std::optional<Cell> position() {
    skip_filler();
    Cell number = 0;
    rest_.remove_prefix(std::from_chars(rest_.begin(), rest_.end(), number).ptr - rest_.begin());
    return number == 0 ? std::nullopt : std::optional(number - 1);
  }

  std::optional<WrittenMove> hop() {
    const auto from = position();
    const auto to = position();
    if (!from || !to) return std::nullopt;
    return WrittenMove{.place = {{0, *from}}, .landing = to};
  }

  std::optional<WrittenMove> slide() {
    WrittenMove move;
    // Case is ignored only where no name fits exactly.
    auto name =
        std::ranges::find_if(names_, [&](const auto& one) { return rest_.starts_with(one); });
    if (name != names_.end()) {
      rest_.remove_prefix(name->size());
    } else {
      name = std::ranges::find_if(names_, [&](const auto& one) { return take(one); });
    }
    if (name == names_.end() && !take(roles_.front())) return std::nullopt;
    move.piece = name == names_.end() ? hero_ : *name;
    if (path_implied_ && rest_.find_first_of("0123456789") == 0) return std::nullopt;
    while (take(" ") || take_any(roles_)) continue;
    if (take("(")) {
      const auto row = position();
      const auto column = position();
      if (!row || !column || !take(")")) return std::nullopt;
      move.place = {*row, *column};
    }
    move.path = path();
    return move.path.empty() && !path_implied_ ? std::nullopt : std::optional(move);
  }

  std::string path() {
    std::string letters;
    // A piece may be named 上, so the path ends at the word that closes a Chinese move.
    while (!take("移动") && skip_filler()) {
      const auto way =
          std::ranges::find_if(directions_, [&](auto& words) { return take_any(words); });
      if (way == directions_.end()) break;
      letters += kPathLetters[way - directions_.begin()];
    }
    if (!letters.empty()) return letters;
    for (; rest_.find_first_of("UDLRudlr") == 0; rest_.remove_prefix(1)) {
      letters += static_cast<char>(std::toupper(rest_.front()));
    }
    return letters;
  }

  bool hops_, path_implied_;
  Words names_, roles_;
  std::string hero_;  // the piece that the first role stands for
  std::array<Words, 4> directions_;
  std::string_view rest_;
};

// What follows the number of a line such as "12. G down", or nothing if it has none.
std::optional<std::string_view> after_ordinal(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789");
  if (end == 0 || end == std::string_view::npos || line[end] != '.') return std::nullopt;
  return line.substr(end + 1);
}

}  // namespace

bool has_solution_heading(std::string_view text) {
  const std::string first = narrowed(text.substr(0, text.find_first_of("\r\n")));
  return std::ranges::any_of(in_both_languages(solution_heading()),
                             [&](const std::string& start) { return first.starts_with(start); });
}

std::vector<WrittenMove> read_move_text(std::string_view text, const Puzzle& puzzle) {
  // Under our own heading the moves are numbered, and the other lines are boards.
  const bool ours = has_solution_heading(text);
  std::vector<WrittenMove> moves;
  MoveScanner scanner(puzzle);
  while (!text.empty()) {
    for (std::string_view lines = take_until(text, '\n'); !lines.empty();) {
      const std::string plain = narrowed(take_until(lines, '\r'));
      const std::string_view line = cli::trim(plain);
      const std::optional<std::string_view> numbered = after_ordinal(line);
      if (numbered || !(ours || line.starts_with('#')))
        scanner.scan(numbered.value_or(line), moves);
    }
  }
  return moves;
}

}  // namespace leapslide::query
