#include "frogs/notation.h"

#include <array>
#include <charconv>

#include "frogs/family.h"
#include "text/rows.h"

namespace leapslide::frogs {
namespace {

using Words = std::vector<std::string_view>;

// What a cell shows by itself: nothing if it is a name, which carries no direction.
std::optional<Stone> stone_shown(std::string_view cell) {
  constexpr std::array<std::string_view, 7> kRight{">", "→", "->", "▶", "►", "⇒", "➡"};
  constexpr std::array<std::string_view, 7> kLeft{"<", "←", "<-", "◀", "◄", "⇐", "⬅"};
  if (cell.size() == 1 && cell[0] == '>') return Stone::kRight;
  if (cell.size() == 1 && cell[0] == '<') return Stone::kLeft;
  if (marks_empty(cell)) return Stone::kGap;
  if (cell.size() == 1) return std::nullopt;
  if (std::ranges::find(kRight, cell) != kRight.end()) return Stone::kRight;
  if (std::ranges::find(kLeft, cell) != kLeft.end()) return Stone::kLeft;
  return std::nullopt;
}

// The kinds of cell in a row.
struct Census {
  std::size_t gaps = 0, arrows = 0, names = 0;  // of names, the distinct ones, up to five
  std::array<std::string_view, 5> seen;

  explicit Census(const Words& cells) {
    for (const std::string_view cell : cells) {
      if (const std::optional<Stone> stone = stone_shown(cell)) {
        ++(stone == Stone::kGap ? gaps : arrows);
      } else if (names < seen.size() && std::ranges::find(seen, cell) == seen.end()) {
        seen[names++] = cell;
      }
    }
  }

  // Case tells two names apart only where there are no others.
  std::size_t sides() const {
    std::size_t sides = names;
    for (std::size_t one = 1; names > 2 && one < names; ++one) {
      const auto is_twin = [&](auto other) { return same_but_for_case(seen[one], other); };
      sides -= std::any_of(seen.begin(), seen.begin() + one, is_twin) ? 1 : 0;
    }
    return sides;
  }
};

// Each character is a stone, as in `LLL _ RRR`, unless only words make sense, as in `-1 0 1`.
Words split_stones(const Text& text) {
  std::vector<Words> row{text.spaced() ? fields_of(text.body()) : Words{text.body()}};
  Words& words = row[0];
  // An empty first field could be a gap or a margin, so then no empty field counts.
  if (words.empty() || words[0].empty()) std::erase(words, "");
  if (text.spaced()) settle_blanks(row);
  Words characters;
  characters.reserve(std::min(text.body().size(), kMaxStones + 1));
  bool whole_words = false;
  for (std::string_view word : words) {
    whole_words = whole_words || word == "-1" || word == "->" || word == "<-" ||
                  (word.size() > 1 && text.spaced() && is_letter(word[0]) && marks_empty(word));
    while (!word.empty() && characters.size() <= kMaxStones) {
      characters.push_back(take_character(word));
    }
  }
  return text.spaced() &&
                 (whole_words || characters.size() > kMaxStones || Census(characters).sides() > 2)
             ? words
             : characters;
}

// The stones at which a new kind begins.
std::vector<std::size_t> runs_of(const Words& cells) {
  std::vector<std::size_t> runs;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cell == 0 || cells[cell] != cells[cell - 1]) runs.push_back(cell);
  }
  return runs;
}

// In a row with no mark for a gap, such as AAXaa, a third name alone between the two sides.
std::string_view name_of_gap(const Words& cells) {
  const Census census(cells);
  if (census.gaps + census.arrows != 0 || census.names != 3) return {};
  const std::vector<std::size_t> runs = runs_of(cells);
  return runs.size() == 3 && runs[2] == runs[1] + 1 ? cells[runs[1]] : "";
}

void check_length(std::size_t stones) {
  if (stones == 0 || stones > kMaxStones) {
    throw InputError(say("a frog row must have from 1 to {} stones", kMaxStones));
  }
}

bool is_clean(const Text& text) {
  return has_only(text.body(), "><_") && contains_any(text.body(), "><");
}

// After frogs:, up to three numbers are counts, and so is meant anything else that has no gap.
bool is_counted(const Text& text) {
  if (text.label() != kFamily.kind) return false;
  const Words words = fields_of(text.body());
  const auto is_count = [](std::string_view word) { return is_number(word); };
  return (words.size() <= 3 && std::ranges::all_of(words, is_count)) ||
         Census(split_stones(text)).gaps == 0;
}

// 3, or 3 5, or 3 5 2: the frogs that face right, those that face left, and the gaps.
Row counted_row(std::string_view text) {
  std::array<std::size_t, 3> counts{0, 0, 1};
  std::size_t given = 0;
  for (const std::string_view word : fields_of(text)) {
    if (given == counts.size() || !is_number(word)) {
      throw InputError(
          say("write frogs:PAIRS, frogs:RIGHT,LEFT or frogs:RIGHT,LEFT,GAPS, "
              "each a whole number"));
    }
    std::size_t count = kMaxStones + 1;  // stays if the number overflows
    std::from_chars(word.data(), word.data() + word.size(), count);
    counts[given++] = std::min(count, kMaxStones + 1);
  }
  const auto [right, left, gaps] = std::array{counts[0], counts[given == 1 ? 0 : 1], counts[2]};
  check_length(right + left + gaps);
  Row row(right, Stone::kRight);
  row.insert(row.end(), gaps, Stone::kGap);
  row.insert(row.end(), left, Stone::kLeft);
  return row;
}

// The names of the two sides, learnt from the start and then used for the goal.
struct Sides {
  std::string_view right, left, gap;
  bool closed = false;  // no name may be added
  bool cased = true;    // A and a may be the two sides

  std::optional<Stone> stone_of(std::string_view name) {
    if (name == gap) return Stone::kGap;
    if (!closed && right.empty()) right = name;
    const bool is_right = cased ? name == right : same_but_for_case(name, right);
    if (!closed && left.empty() && !is_right) left = name;
    if (name == right) return Stone::kRight;
    if (name == left) return Stone::kLeft;
    if (same_but_for_case(name, right)) return Stone::kRight;
    if (same_but_for_case(name, left)) return Stone::kLeft;
    return std::nullopt;
  }
};

Row read_row(const Text& text, Sides& sides) {
  if (!text.flat()) throw InputError(say("frogs stand in one row; remove the row breaks"));
  if (is_clean(text)) {
    check_length(text.body().size());
    sides.closed = true;
    Row row(text.body().size());
    std::ranges::transform(text.body(), row.begin(), [](char mark) {
      return mark == '>' ? Stone::kRight : mark == '<' ? Stone::kLeft : Stone::kGap;
    });
    return row;
  }
  if (is_counted(text)) return counted_row(text.body());
  const Words cells = split_stones(text);
  check_length(cells.size());
  const Census census(cells);
  if (!sides.closed) {
    sides.gap = name_of_gap(cells);
    sides.cased = census.names <= 2 || !sides.gap.empty();
  }
  if (census.gaps == 0 && sides.gap.empty() && (text.spaced() || census.names > 2)) {
    throw InputError(say("the row has no gap, as a space only parts stones; write _ for a gap"));
  }
  sides.closed = sides.closed || census.arrows > 0;
  Row row;
  row.reserve(cells.size());
  for (const std::string_view cell : cells) {
    std::optional<Stone> stone = stone_shown(cell);
    if (!stone) stone = sides.stone_of(cell);
    if (!stone) {
      throw InputError(
          say("row 1, column {}: {} is not a gap or one of the two kinds of frog in {}",
              row.size() + 1, excerpt(cell), excerpt(text.body())));
    }
    row.push_back(*stone);
  }
  sides.closed = true;
  return row;
}

// How far the frogs that face right stand to the right of the others, in all.
std::int64_t progress(const Row& row) {
  std::int64_t sum = 0;
  for (std::int64_t cell = 0; const Stone stone : row) {
    sum += stone == Stone::kRight ? cell : stone == Stone::kLeft ? -cell : 0;
    ++cell;
  }
  return sum;
}

void turn_round(Row& row) {
  for (Stone& stone : row) {
    if (stone != Stone::kGap) stone = stone == Stone::kRight ? Stone::kLeft : Stone::kRight;
  }
}

std::array<std::ptrdiff_t, 3> tally(const Row& row) {
  return {std::ranges::count(row, Stone::kRight), std::ranges::count(row, Stone::kLeft),
          std::ranges::count(row, Stone::kGap)};
}

// Nine hex digits are frogs too only as people write those: the two sides apart, or named 1 and 2.
bool is_likelier_a_code(const Text& text, const Words& cells, const Census& census) {
  constexpr std::size_t kCodeDigits = 9;
  const std::string_view body = trim(text.body());
  if (body.size() != kCodeDigits || !has_only(body, kHexDigits)) {
    return false;
  }
  if (census.names < 2) return true;
  const bool apart = runs_of(cells).size() == 3 && body.front() != '0' && body.back() != '0';
  const char first = std::min(census.seen[0][0], census.seen[1][0]);
  return !apart && !(ByteSet("1Aa")(first) && contains(body, std::string(1, first + 1)));
}

Fit fit_row(const Script& script) {
  constexpr std::size_t kFewestStones = 5;  // of a row that is more than a scrap
  constexpr std::size_t kLongestName = 12;
  const Text& text = script.position;
  if (!text.flat() || text.is_object()) return Fit::kNo;
  if (is_clean(text)) return Fit::kAlone;
  const Words cells = split_stones(text);
  const Census census(cells);
  if (census.arrows > 0) return census.names == 0 ? Fit::kAlone : Fit::kWell;
  if (!script.setting.alone && (census.names < 2 || cells.size() < kFewestStones)) return Fit::kNo;
  const auto is_no_name = [](std::string_view name) {
    return name.size() > kLongestName || (name.size() > 1 && contains_any(name, ".:@#"));
  };
  if (std::ranges::any_of(census.seen, is_no_name)) return Fit::kNo;
  if (census.gaps == 0) {
    const std::string_view gap = name_of_gap(cells);
    const bool centred = cells.size() >= kFewestStones && cells[cells.size() / 2] == gap;
    return centred && cells.size() % 2 == 1 ? Fit::kWell : Fit::kNo;
  }
  // A third name among many stones is a typo, and reading the row will point to it.
  if (census.sides() > 2) {
    return census.sides() == 3 && cells.size() > kFewestStones ? Fit::kBarely : Fit::kNo;
  }
  return script.goal == nullptr && is_likelier_a_code(text, cells, census) ? Fit::kBarely
                                                                           : Fit::kWell;
}

std::unique_ptr<Puzzle> read_puzzle(const Script& script, Notes& notes) {
  Sides sides;
  Row start = read_row(script.position, sides), goal;
  if (script.goal != nullptr) {
    const Text& goal_text = *script.goal;
    goal = read_row(goal_text, sides);
    const auto [has, needs] = std::pair(tally(start), tally(goal));
    if (has != needs) {
      throw InputError(
          say("the goal has {} frogs facing right, {} facing left and {} gaps, but the row has {}, "
              "{} and {}",
              needs[0], needs[1], needs[2], has[0], has[1], has[2]));
    }
    // A goal in the same names shows which way they are heading.
    if (!sides.right.empty() && !is_counted(goal_text) &&
        Census(split_stones(goal_text)).names > 0 && progress(goal) < progress(start)) {
      turn_round(start);
      turn_round(goal);
      std::swap(sides.right, sides.left);
    }
  }
  if (!sides.right.empty() || !sides.left.empty()) {
    notes.push_back(say("the row was read as {}, with {} moving right and {} moving left",
                        excerpt(write_row(start)), sides.right.empty() ? ">" : excerpt(sides.right),
                        sides.left.empty() ? "<" : excerpt(sides.left)));
  }
  return make_puzzle(start, goal, script.rules);
}

}  // namespace

constinit const Notation kNotation{"frogs", fit_row, read_puzzle};

std::string write_row(const Row& row) {
  std::string text(row.size(), ' ');
  std::ranges::transform(row, text.begin(),
                         [](Stone stone) { return kStoneMarks[static_cast<unsigned>(stone)]; });
  return text;
}

}  // namespace leapslide::frogs
