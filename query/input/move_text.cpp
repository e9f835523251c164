#include "query/input/move_text.h"

#include <algorithm>
#include <charconv>

#include "cli/text.h"
#include "puzzle/metric.h"
#include "query/output/move_words.h"
#include "query/output/wording.h"
#include "text/characters.h"

namespace leapslide::query {
namespace {

using Words = std::vector<std::string>;

Words in_both_languages(const Message& word) {
  return {word.text(), narrowed(cli::translate(word, cli::Language::kChinese))};
}

// A window that slides along each line in turn, as one line may hold millions of moves.
class LineWindow {
 public:
  explicit LineWindow(SolutionBytes& bytes) : bytes_(bytes) {}

  // The next bytes of the line, narrowed: all of them, or more than any word takes.
  std::string_view rest() const { return std::string_view(text_).substr(at_); }
  void skip(std::size_t bytes) {
    at_ += bytes;
    if (!ended_ && text_.size() - at_ < kLookAhead) fill();
  }

  // Goes past the space at the start of the next line. False if there is none.
  bool next_line() {
    while (!rest().empty()) skip(rest().size());
    if (bytes_.ahead().empty()) return false;
    ended_ = false;
    fill();
    while (rest().starts_with(' ') || rest().starts_with('\t')) skip(1);
    return true;
  }

 private:
  static constexpr std::size_t kLookAhead = 4096;

  void fill() {
    text_.erase(0, std::exchange(at_, 0));
    while (!ended_ && text_.size() < kLookAhead) {
      const std::string_view ahead = bytes_.ahead();
      const std::size_t size = std::min(ahead.find_first_of("\r\n"), ahead.size());
      text_ += narrowed(ahead.substr(0, size));
      ended_ = ahead.empty() || size < ahead.size();
      bytes_.skip(std::min(size + 1, ahead.size()));
    }
  }

  SolutionBytes& bytes_;
  std::string text_;
  std::size_t at_ = 0;
  bool ended_ = true;  // the line's last byte is in `text_`
};

// Reads moves from lines of text. A block's move is its name, perhaps its role and
// (row,column), and then words for directions or one run of UDLR. A frog's is two numbers.
// A tile's needs no direction, as it can only go into the blank.
class MoveScanner {
 public:
  MoveScanner(const Puzzle& puzzle, LineWindow& line)
      : line_(line),
        hops_(motion_of(puzzle) == Motion::kHop),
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

  // Reads the rest of the line.
  void scan(SolutionSink& sink) {
    for (std::string start; skip_filler();) {
      start = rest().substr(0, kQuotedBytes);
      ++moves_;
      std::optional<WrittenMove> move = hops_ ? hop() : slide();
      if (!move) {
        throw InputError(
            say("cannot read move {} at '{}'; write it like '{}'", moves_,
                cli::excerpt(cli::trim(start)),
                hops_ ? "3 to 4" : names_.front() + (path_implied_ ? " down" : " down left")));
      }
      sink.move(*move);
    }
  }

 private:
  static constexpr std::size_t kQuotedBytes = 64;  // more than an excerpt shows
  static constexpr std::size_t kLongestPath = 100'000;

  std::string_view rest() const { return line_.rest(); }

  bool take(std::string_view word) {
    const bool found = same_but_for_case(rest().substr(0, word.size()), word);
    if (found) line_.skip(word.size());
    return found;
  }

  template <class List = std::initializer_list<std::string_view>>
  bool take_any(const List& words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return take(word); });
  }

  bool begins_with_any(std::string_view letters) const {
    return rest().substr(0, 1).find_first_of(letters) == 0;
  }

  // False at the end of the line.
  bool skip_filler() {
    while (take_any({" ", "\t", "\v", "\f", ",", ";", ":", "移动"}) ||
           (hops_ && take_any({"from", "to", "从", "跳", "到", "-", ">", "<", "→", "(", ")"}))) {
    }
    return !rest().empty();
  }

  // A number that counts from 1, as one that counts from 0.
  std::optional<Cell> position() {
    skip_filler();
    Cell number = 0;
    const std::string_view text = rest();
    line_.skip(std::from_chars(text.begin(), text.end(), number).ptr - text.begin());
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
        std::ranges::find_if(names_, [&](const auto& one) { return rest().starts_with(one); });
    if (name != names_.end()) {
      line_.skip(name->size());
    } else {
      name = std::ranges::find_if(names_, [&](const auto& one) { return take(one); });
    }
    if (name == names_.end() && !take(roles_.front())) return std::nullopt;
    move.piece = name == names_.end() ? hero_ : *name;
    if (path_implied_ && begins_with_any("0123456789")) return std::nullopt;
    while (take(" ") || take_any(roles_)) continue;
    if (take("(")) {
      const auto row = position();
      const auto column = position();
      if (!row || !column || !take(")")) return std::nullopt;
      move.place = {*row, *column};
    }
    move.path = path();
    if (move.path.size() == kLongestPath) return std::nullopt;
    return move.path.empty() && !path_implied_ ? std::nullopt : std::optional(move);
  }

  std::string path() {
    std::string letters;
    // A piece may be named 上, so the path ends at the word that closes a Chinese move.
    while (letters.size() < kLongestPath && !take("移动") && skip_filler()) {
      const auto way =
          std::ranges::find_if(directions_, [&](auto& words) { return take_any(words); });
      if (way == directions_.end()) break;
      letters += kPathLetters[way - directions_.begin()];
    }
    if (!letters.empty()) return letters;
    for (; letters.size() < kLongestPath && begins_with_any("UDLRudlr"); line_.skip(1)) {
      letters += static_cast<char>(std::toupper(rest().front()));
    }
    return letters;
  }

  LineWindow& line_;
  bool hops_, path_implied_;
  Words names_, roles_;
  std::string hero_;  // the piece that the first role stands for
  std::array<Words, 4> directions_;
  std::uint64_t moves_ = 0;
};

// Skips the number of a line such as "12. G down". False if it has none.
bool skip_ordinal(LineWindow& line) {
  const std::size_t end = line.rest().find_first_not_of("0123456789");
  if (end == 0 || end == std::string_view::npos || line.rest()[end] != '.') return false;
  line.skip(end + 1);
  return true;
}

bool is_solution_heading(std::string_view line) {
  return std::ranges::any_of(in_both_languages(solution_heading()),
                             [&](const std::string& start) { return line.starts_with(start); });
}

std::optional<Metric> metric_named_in(std::string_view heading) {
  for (const Metric metric : kMetrics) {
    if (heading.find(metric_name(metric)) != std::string_view::npos) return metric;
  }
  return std::nullopt;
}

}  // namespace

void read_move_text(SolutionBytes& bytes, const Puzzle& puzzle, SolutionSink& sink) {
  LineWindow line(bytes);
  MoveScanner scanner(puzzle, line);
  bool more = line.next_line();
  // Under our own heading the moves are numbered, and the other lines are boards.
  const bool ours = is_solution_heading(line.rest());
  sink.metric(ours ? metric_named_in(line.rest()) : std::nullopt);
  for (; more; more = line.next_line()) {
    if (skip_ordinal(line) || !(ours || line.rest().starts_with('#'))) scanner.scan(sink);
  }
}

}  // namespace leapslide::query
