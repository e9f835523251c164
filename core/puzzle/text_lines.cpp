#include "puzzle/text_lines.h"

#include <array>
#include <span>

#include "puzzle/text.h"

namespace leapslide {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t kMaxTitleLines = 3;

bool is_separator(char c) { return std::ranges::find(kSeparators, c) != kSeparators.end(); }

// What some lines look like: enough to tell a sentence from a row of cells.
struct Look {
  enum Script : std::uint8_t { kLowerCase, kUpperCase, kOther, kScripts };

  std::size_t words = 0, characters = 0;  // in the first row
  std::size_t longest_word = 0;
  std::array<std::size_t, kScripts> letters{};

  explicit Look(Lines lines) {
    bool first_row = true;
    for (std::string_view line : lines) {
      for (std::size_t word = 0; !line.empty();) {
        const char c = take_character(line)[0];
        first_row = first_row && c != '/';
        word = c == '/' || is_separator(c) ? 0 : word + 1;
        longest_word = std::max(longest_word, word);
        words += first_row && word == 1 ? 1 : 0;
        characters += first_row && word > 0 ? 1 : 0;
        letters[kLowerCase] += is_lower(c) ? 1 : 0;
        letters[kUpperCase] += is_upper(c) ? 1 : 0;
        letters[kOther] += is_ascii(c) ? 0 : 1;
      }
      first_row = false;
    }
  }
  explicit Look(const std::string_view& line) : Look(Lines(&line, 1)) {}

  bool spaced() const { return words > 1; }
  std::size_t cells() const { return spaced() ? words : characters; }
  std::size_t all_letters() const {
    return letters[kLowerCase] + letters[kUpperCase] + letters[kOther];
  }

  // Whether most of the letters are of a case or a script that `board` does not use.
  bool foreign_to(const Look& board) const {
    std::size_t foreign = 0;
    for (unsigned script = 0; script < kScripts; ++script) {
      foreign += board.letters[script] == 0 ? letters[script] : 0;
    }
    return 2 * foreign > all_letters();
  }
};

// A row with a cell or two too many or too few is a mistake to report, not prose to skip.
bool is_prose(std::string_view text, const Look& board) {
  const Look line(text);
  if (line.all_letters() == 0) return false;
  if (text.ends_with(':')) return true;
  if (line.cells() > board.cells() + 2 || line.cells() + 2 < board.cells()) return true;
  if (board.spaced()) return line.longest_word > board.longest_word + 1;
  if (line.spaced()) return line.longest_word > 1 && line.characters != board.characters;
  if (!line.foreign_to(board)) return false;
  const bool capitalised = is_upper(text[0]) && line.letters[Look::kLowerCase] + 1 == line.cells();
  return line.cells() != board.cells() || capitalised || line.letters[Look::kOther] == line.cells();
}

// A line that starts with # is a comment unless it looks like a row that starts with a wall.
void drop_hash_comments(std::vector<std::string_view>& lines) {
  const auto hashed = [](std::string_view line) { return line.starts_with('#'); };
  if (std::ranges::none_of(lines, hashed)) return;
  std::vector<std::string_view> rows = lines;
  std::erase_if(rows, hashed);
  if (rows.empty()) rows.push_back(lines.back());
  const Look board(rows);
  std::erase_if(lines, [&](std::string_view line) {
    if (!hashed(line)) return false;
    const Look look(line);
    const bool ruler = line.find_first_not_of("#-=*") == std::string_view::npos;
    return (look.spaced() && !board.spaced()) || (ruler && look.cells() != board.cells()) ||
           is_prose(line, board);
  });
}

// Whether `line` is in another script than ASCII and has no character of `rows`, as 华容道 has
// none of a board in Chinese.
bool shares_no_character(std::string_view line, Lines rows) {
  if (line.size() > 64) return false;
  while (!line.empty()) {
    const std::string_view character = take_character(line);
    const auto has_it = [&](std::string_view row) {
      return row.find(character) != std::string_view::npos;
    };
    if (is_ascii(character[0]) || std::ranges::any_of(rows, has_it)) return false;
  }
  return true;
}

std::size_t count_title_lines(Lines lines, bool (*is_name)(std::string_view)) {
  const auto same_width = [&](std::size_t upper) {
    return Look(lines[upper]).cells() == Look(lines[upper + 1]).cells();
  };
  for (std::size_t count = std::min(kMaxTitleLines, lines.size() - 1); count > 0; --count) {
    const Lines rows = lines.subspan(count);
    if (count > 1 && (same_width(0) || (rows.size() > 1 && !same_width(count)))) continue;
    const Look board(rows);
    const bool one_word = lines.size() == 2 && rows[0].find('/') == std::string_view::npos;
    const auto is_title = [&](std::string_view line) {
      if (line.find_first_of("[{") != std::string_view::npos) return false;  // source code
      if (line.find('=') != std::string_view::npos) return line.find('(') == std::string_view::npos;
      if (is_name != nullptr && is_name(line)) return true;
      if (is_prose(line, board)) return true;
      const Look look(line);
      if (look.cells() == board.cells()) return one_word && look.foreign_to(board);
      return look.all_letters() > 0 && (one_word || shares_no_character(line, rows));
    };
    if (std::ranges::all_of(lines.first(count), is_title)) return count;
  }
  return 0;
}

// `line` without its indentation, its trailing blanks or a // comment.
std::string_view trim_line(std::string_view line) {
  const std::size_t comment = line.find("//");
  if (comment != std::string_view::npos && (comment == 0 || is_separator(line[comment - 1]) ||
                                            line.substr(comment).starts_with("// "))) {
    line = line.substr(0, comment);
  }
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

}  // namespace

std::string drop_prose(std::string_view text, bool (*is_name)(std::string_view),
                       std::string& title) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    for (std::string_view rest = take_until(text, '\n'); !rest.empty();) {
      const std::string_view line = trim_line(take_until(rest, '\r'));
      const bool fence = line.starts_with("```") && !line.ends_with('`');  // Markdown's ```text
      if (!fence && !std::ranges::all_of(line, is_separator)) lines.push_back(line);
    }
  }
  if (lines.size() > 1) drop_hash_comments(lines);
  const std::size_t titles = lines.size() > 1 ? count_title_lines(lines, is_name) : 0;
  if (titles > 0) title = excerpt(lines[0]);

  std::string result;
  for (const std::string_view line : Lines(lines).subspan(titles)) {
    result.append(result.empty() ? "" : "\n").append(line);
  }
  return result;
}

}  // namespace leapslide
