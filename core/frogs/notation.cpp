#include "frogs/notation.h"

#include <array>
#include <charconv>

#include "base/message.h"

namespace leapslide::frogs {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view kPrefix = "frogs:";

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
  std::size_t gaps = 0, arrows = 0, names = 0;  // of names, the distinct ones, up to four

  explicit Census(const Words& cells) {
    std::array<std::string_view, 4> seen;
    for (const std::string_view cell : cells) {
      if (const std::optional<Stone> stone = stone_shown(cell)) {
        ++(stone == Stone::kGap ? gaps : arrows);
      } else if (names < seen.size() && std::ranges::find(seen, cell) == seen.end()) {
        seen[names++] = cell;
      }
    }
  }
};

// Each character is a stone, as in `LLL _ RRR`, unless only words make sense, as in `-1 0 1`.
Words split_stones(const Text& text) {
  Words characters, words;
  characters.reserve(text.body().size());
  bool dashed = false;
  for (std::string_view rest = text.body(); !rest.empty();) {
    std::string_view word = take_until(rest, ' ');
    if (text.spaced()) words.push_back(word);
    dashed = dashed || word == "-1" || word == "->" || word == "<-";
    while (!word.empty()) characters.push_back(take_character(word));
  }
  return text.spaced() && (dashed || Census(characters).names > 2) ? words : characters;
}

void check_length(std::size_t stones) {
  if (stones == 0 || stones > kMaxStones) {
    throw InputError(say("a frog row must have from 1 to {} stones", kMaxStones));
  }
}

// 3, or 3 5, or 3 5 2: the frogs that face right, those that face left, and the gaps.
Row counted_row(std::string_view text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  std::array<std::size_t, 3> counts{0, 0, 1};
  std::size_t given = 0;
  do {
    const std::string_view word = take_until(text, ' ');
    if (given == counts.size() || word.empty() || !std::ranges::all_of(word, is_digit)) {
      throw InputError(
          say("write frogs:PAIRS, frogs:RIGHT,LEFT or frogs:RIGHT,LEFT,GAPS, "
              "each a whole number"));
    }
    std::size_t count = kMaxStones + 1;  // stays if the number overflows
    std::from_chars(word.data(), word.data() + word.size(), count);
    counts[given++] = std::min(count, kMaxStones + 1);
  } while (!text.empty());
  const auto [right, left, gaps] = std::array{counts[0], counts[given == 1 ? 0 : 1], counts[2]};
  check_length(right + left + gaps);
  Row row(right, Stone::kRight);
  row.insert(row.end(), gaps, Stone::kGap);
  row.insert(row.end(), left, Stone::kLeft);
  return row;
}

// The names of the two sides, learnt from the start and then used for the goal.
struct Sides {
  std::string_view right, left;
  bool closed = false;  // no name may be added

  std::optional<Stone> stone_of(std::string_view name) {
    if (!closed && right.empty()) right = name;
    if (!closed && left.empty() && name != right) left = name;
    if (name == right) return Stone::kRight;
    if (name == left) return Stone::kLeft;
    if (same_but_for_case(name, right)) return Stone::kRight;
    if (same_but_for_case(name, left)) return Stone::kLeft;
    return std::nullopt;
  }
};

Row read_row(const Text& text, Sides& sides) {
  if (std::string_view counts = text.body(); take_prefix(counts, kPrefix)) {
    return counted_row(counts);
  }
  if (!text.flat()) throw InputError(say("frogs stand in one row; remove the row breaks"));
  const Words cells = split_stones(text);
  check_length(cells.size());
  const Census census(cells);
  if (census.gaps == 0 && text.spaced()) {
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

}  // namespace

Match recognise(const Text& text) {
  if (!text.flat() || text.is_object()) return Match::kNo;
  if (std::string_view body = text.body();
      body.starts_with('>') || body.starts_with('<') || take_prefix(body, kPrefix)) {
    return Match::kSure;
  }
  const Words cells = split_stones(text);
  const Census census(cells);
  if (census.arrows > 0) return Match::kSure;
  // A third name among many stones is a typo, and reading the row will point to it.
  const bool two_sides = census.names <= 2 || (census.names == 3 && cells.size() > 5);
  return census.gaps > 0 && two_sides ? Match::kMaybe : Match::kNo;
}

Rows read_rows(const Text& text, std::string_view goal, std::vector<Message>& notes) {
  Sides sides;
  Rows rows{read_row(text, sides)};
  if (!goal.empty()) {
    const Text goal_text(goal);
    rows.goal = read_row(goal_text, sides);
    const auto [has, needs] = std::pair(tally(rows.start), tally(rows.goal));
    if (has != needs) {
      throw InputError(
          say("the goal has {} frogs facing right, {} facing left and {} gaps, but the row has {}, "
              "{} and {}",
              needs[0], needs[1], needs[2], has[0], has[1], has[2]));
    }
    // A goal in the same names shows which way they are heading.
    if (!sides.right.empty() && Census(split_stones(goal_text)).names > 0 &&
        progress(rows.goal) < progress(rows.start)) {
      turn_round(rows.start);
      turn_round(rows.goal);
      std::swap(sides.right, sides.left);
    }
  }
  if (!sides.right.empty() || !sides.left.empty()) {
    notes.push_back(say("the row was read as {}, with {} moving right and {} moving left",
                        excerpt(write_row(rows.start)),
                        sides.right.empty() ? ">" : excerpt(sides.right),
                        sides.left.empty() ? "<" : excerpt(sides.left)));
  }
  return rows;
}

std::string write_row(const Row& row) {
  std::string text(row.size(), ' ');
  std::ranges::transform(row, text.begin(),
                         [](Stone stone) { return kStoneMarks[static_cast<unsigned>(stone)]; });
  return text;
}

}  // namespace leapslide::frogs
