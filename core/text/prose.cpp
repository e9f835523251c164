#include "text/prose.h"

#include <map>
#include <set>
#include <tuple>

#include "text/characters.h"

namespace leapslide {
namespace {

// A row with a cell or two too many or too few is a mistake to report, not prose to skip.
constexpr std::size_t kSlip = 2;
constexpr std::string_view kMarks = "._*@#";

bool within_a_slip(std::size_t one, std::size_t other) {
  return one <= other + kSlip && other <= one + kSlip;
}

bool is_capitalised(std::string_view word) {
  return word.size() > 2 && is_upper(word[0]) && std::ranges::all_of(word.substr(1), is_lower);
}

// Two neighbouring parts of one width, unless they are a date's or an address's.
bool has_rows(std::string_view word) {
  if (contains(word, "://")) return false;
  std::size_t before = 0, equal = 0;
  for (std::string_view rest = word; !rest.empty();) {
    const std::string_view part = take_until(rest, '/');
    const std::size_t width = count_characters(part);
    equal += width > 1 && width == before && (width > 2 || !is_number(part)) ? 1 : 0;
    before = width;
  }
  return equal > 0;
}

bool has_arrows(std::string_view word) {
  return contains(word, ">>") || contains(word, "<<") || contains(word, "><") ||
         contains(word, ">_") || contains(word, "_<") || contains(word, "→→");
}

}  // namespace

Look::Look(std::string_view line) {
  line = trim(line);
  std::size_t words = 0, characters = 0, word = 0, run = 0;
  while (!line.empty()) {
    const char c = take_character(line)[0];
    const bool row_break = c == '/' || c == '\n';
    rows += row_break && !line.empty() ? 1 : 0;
    word = row_break || is_separator(c) ? 0 : word + 1;
    run = is_letter(c) || !is_ascii(c) ? run + 1 : 0;
    longest_word = std::max(longest_word, word);
    has_word = has_word || run > 1 || (run > 0 && word > 1 && !is_ascii(c));
    words += rows == 1 && word == 1 ? 1 : 0;
    characters += rows == 1 && word > 0 ? 1 : 0;
    letters[kLowerCase] += is_lower(c) ? 1 : 0;
    letters[kUpperCase] += is_upper(c) ? 1 : 0;
    letters[kWide] += is_ascii(c) ? 0 : 1;
  }
  spaced = words > 1;
  cells = spaced ? words : characters;
  if (rows == 1 && words > 2 && longest_word > 2 && characters == words * longest_word) {
    rows = words;  // BAAC BAAC DEEF
    cells = longest_word;
    spaced = false;
  }
}

bool is_drawing(std::string_view word) {
  if (has_rows(word) || has_arrows(word)) return true;
  if (is_capitalised(word.substr(0, 3)) || word.starts_with("No.")) return false;
  const std::size_t size = count_characters(word);
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(word, is_digit));
  const bool code = size == 9 && word.find_first_not_of("0123456789ABCDEFabcdef") == word.npos;
  if (code || digits > 8 || ((size == 20 || size == 36) && contains_any(word, ".@0o"))) return true;
  if (size < 5 || !contains_any(word, kMarks)) return false;
  std::set<std::string_view> names;
  for (std::string_view rest = word; !rest.empty();) names.insert(take_character(rest));
  return names.size() <= 3;
}

bool is_wording(std::string_view line) {
  constexpr std::size_t kShortestList = 4;
  if (!Look(line).has_word) return false;
  std::size_t listed = 0;
  for (std::string_view word; !(word = take_word(line)).empty();) {
    listed = count_characters(word) == 1 || is_number(word) || marks_empty(word) ? listed + 1 : 0;
    if (listed == kShortestList || is_drawing(word)) return false;
  }
  return true;
}

// Three lines alike are a board. Short of that, a line that is not words is the likeliest, and then
// one word, as a name is; of equals the last, as titles stand first.
Board::Board(std::span<const std::string_view> lines) {
  const auto key_of = [](const Look& look) { return std::pair(look.spaced, look.cells); };
  std::map<std::pair<bool, std::size_t>, std::size_t> rows;
  for (const std::string_view line : lines) rows[key_of(Look(line))] += Look(line).rows;
  std::tuple<std::size_t, bool, bool, std::size_t, bool> best{};
  for (const std::string_view line : lines) {
    const Look look(line);
    const std::size_t alike = rows[key_of(look)];
    const bool wording = is_wording(line);
    const decltype(best) score{alike > 2 && !(wording && look.rows > 1) ? alike : 0, !wording,
                               !trim(line).starts_with('#'), alike, !look.spaced};
    if (score < best) continue;
    best = score;
    look_ = look;
  }
  std::ranges::copy_if(lines, std::back_inserter(rows_),
                       [&](std::string_view line) { return Look(line).alike(look_); });
}

struct Board::Rest {
  Rest(const Board& board, std::string_view line) {
    for (const std::string_view row : board.rows_) {
      if (row.data() <= line.data() && line.data() < row.data() + row.size()) continue;
      const Look look(row);
      text += row;
      rows += look.rows;
      longest_word = std::max(longest_word, look.longest_word);
      for (unsigned script = 0; script < Look::kScripts; ++script) {
        letters[script] += look.letters[script];
      }
    }
    // The Huarong board is so much the commonest that a line beside a whole one is no row of it.
    complete = rows == 5 && board.look_.cells == 4;
    lacks_a_row = rows == 4 && board.look_.cells == 4;
  }

  // Whether most of the letters are of a case or a script that the board does not use.
  bool is_foreign(const Look& line) const {
    std::size_t all = 0, foreign = 0;
    for (unsigned script = 0; script < Look::kScripts; ++script) {
      all += line.letters[script];
      foreign += letters[script] == 0 ? line.letters[script] : 0;
    }
    return 2 * foreign > all;
  }

  // Whether most of the characters are the board's own, or mean something on any board.
  bool is_familiar(std::string_view word) const {
    std::size_t all = 0, familiar = 0;
    for (; !word.empty(); ++all) {
      const std::string_view one = take_character(word);
      familiar += contains(text, one) || marks_empty(one) || marks_single(one) ? 1 : 0;
    }
    return 2 * familiar > all;
  }

  std::string text;
  std::size_t rows = 0, longest_word = 0;
  std::array<std::size_t, Look::kScripts> letters{};
  bool complete, lacks_a_row;
};

Board::Verdict Board::judge(std::string_view line) const {
  line = trim(line);
  const Rest rest(*this, line);
  if (rest.rows == 0) return Verdict::kRow;
  const bool underline = line.size() > 2 && line.find_first_not_of(line[0]) == line.npos &&
                         contains_any(line, "-=~") && !contains(rest.text, line.substr(0, 1));
  if (underline) return line.size() == look_.cells ? Verdict::kRow : Verdict::kProse;
  if (!is_wording(line)) return Verdict::kRow;

  const Look look(line);
  std::string_view words = line;
  const std::string_view first = take_word(words);
  if (look_.spaced) {
    // Where cells have short names a longer word is no cell. Among long names, the count must tell.
    const bool longer = look.longest_word > rest.longest_word + 1 || rest.is_foreign(look);
    const bool prose = rest.longest_word <= 2
                           ? longer
                           : !within_a_slip(look.spaced ? look.cells : 1, look_.cells) && longer;
    return prose ? Verdict::kProse : Verdict::kRow;
  }
  if (take_word(words).empty()) return judge_word(first, rest);
  // Several words are still a row if their spaces are its gaps, or if a row is the first of them.
  if (count_characters(line) <= look_.cells && !rest.is_foreign(look)) return Verdict::kRow;
  const bool row_first = count_characters(first) == look_.cells && rest.rows > 1 &&
                         (contains_any(first, kMarks) || !rest.complete) &&
                         judge_word(first, rest) != Verdict::kProse;
  return row_first ? Verdict::kRow : Verdict::kProse;
}

Board::Verdict Board::judge_word(std::string_view word, const Rest& rest) const {
  const Look look(word);
  const bool wide = look.letters[Look::kWide] > 0, foreign = rest.is_foreign(look);
  const bool lettered = std::ranges::any_of(
      rest.text, [](char c) { return is_letter(c) || is_digit(c) || !is_ascii(c); });
  if (!lettered) return Verdict::kProse;  // as beside >>>_<<<
  const bool marked = contains_any(word, kMarks);
  if (look.cells == look_.cells) {
    if (marked || rest.is_familiar(word) || rest.lacks_a_row) return Verdict::kRow;
    if (foreign && (wide || is_capitalised(word))) return Verdict::kProse;
    return rest.complete && (foreign || wide) ? Verdict::kEither : Verdict::kRow;
  }
  const bool near = within_a_slip(look.cells, look_.cells);
  if (near && (marked || rest.is_familiar(word)) && !word.starts_with("No.")) {
    return is_capitalised(word) && foreign ? Verdict::kProse : Verdict::kRow;
  }
  if (foreign && !(near && rest.lacks_a_row)) return Verdict::kProse;
  if (is_capitalised(word) && look.cells > 3) return Verdict::kProse;
  if (rest.complete) return wide || !near ? Verdict::kProse : Verdict::kRow;
  if (rest.rows == 1) return wide || (!near && !marked) ? Verdict::kProse : Verdict::kRow;
  // Two rows may have run together.
  const bool longer = look.cells > look_.cells + kSlip && look.cells % look_.cells != 0;
  return longer && !marked ? Verdict::kProse : Verdict::kRow;
}

bool Board::is_comment(std::string_view line) const {
  const Look look(line);
  const Rest rest(*this, line);
  if (rest.rows == 0) return rows_.empty();
  if (line.find_first_not_of("#-=*") == std::string_view::npos) {
    const bool framed = contains(rest.text, "#") && within_a_slip(look.cells, look_.cells);
    return look_.spaced || (look.cells != look_.cells && !framed);
  }
  if (!look_.spaced && look.spaced) {
    const bool gaps_are_spaces = count_characters(line) == look_.cells && contains(rest.text, "#");
    return !gaps_are_spaces && (line[1] == ' ' || is_wording(line));
  }
  if (look_.spaced && (!look.spaced || !within_a_slip(look.cells, look_.cells))) return true;
  const std::string_view words = trim(line.substr(1));
  if (is_number(words)) return look.cells != look_.cells && !contains_any(rest.text, "0123456789");
  if (look.alike(look_) && !look_.spaced) return is_capitalised(words) && rest.is_foreign(look);
  return look.rows > 1 ? line[1] == ' ' && rest.rows > 1 : judge(words) == Verdict::kProse;
}

}  // namespace leapslide
