#include "text/passages.h"

#include <charconv>
#include <utility>

#include "text/prose.h"
#include "text/source.h"
#include "text/surroundings.h"
#include "text/text.h"

namespace leapslide {
namespace {

using LineList = std::vector<Line>;

bool names_goal(std::string_view label) {
  constexpr std::size_t kLongest = 40;
  if (label.empty() || label.size() > kLongest) return false;
  const std::string name = fold_name(label);
  return contains(name, "goal") || contains(name, "target") || contains(name, "目标") ||
         name == "end" || name == "endstate" || name.starts_with("final") || name == "终点";
}

// The word may also stand alone on a line, as a heading.
bool begins_goal(const Line& line) {
  if (!line.label.empty()) return names_goal(line.label);
  constexpr std::size_t kLongest = 24;
  const std::string name = line.text.size() <= kLongest ? fold_name(line.text) : "";
  return name == "goal" || name == "goalstate" || name == "target" || name.starts_with("目标");
}

std::string joined(std::span<const Line> lines) {
  std::string text;
  for (const Line& line : lines) {
    const bool bracketed = contains_any(line.content, "[]{}()");
    if (bracketed && !(lines.size() == 1 && is_object(line.content))) {
      throw InputError(
          say("line {}: its brackets do not hold a board; put each row in one pair, and nothing "
              "else between them",
              line.number));
    }
    if (!line.label.empty() && &line != lines.data()) {
      throw InputError(say("line {}: \"{}\" is no part of any notation that is read here",
                           line.number, excerpt(trim(line.text))));
    }
    if (!line.content.empty()) text.append(text.empty() ? "" : "\n").append(line.content);
  }
  return text;
}

// N, or ROWS COLUMNS either way round and perhaps a word.
struct SizeLine {
  static std::optional<SizeLine> read(const Line& line) {
    if (!line.label.empty() && fold_name(line.label) != "size") return std::nullopt;
    SizeLine size;
    std::size_t count = 0;
    for (std::string_view rest = line.content, word; !(word = take_word(rest)).empty();) {
      if (!size.word.empty()) return std::nullopt;
      if (count == 2 && std::ranges::all_of(word, is_letter)) size.word = std::exchange(word, {});
      while (!word.empty()) {
        if (count == 2 || word[0] == '0') return std::nullopt;
        const char* end = std::from_chars(word.begin(), word.end(), size.sides[count]).ptr;
        if (end == word.begin() || end > word.begin() + 2) return std::nullopt;
        word = {end, word.end()};
        if (++count == 1 && !take_prefix(word, "x")) take_prefix(word, "×");
      }
    }
    if (count == 1) size.sides[1] = size.sides[0];
    return count == 0 ? std::nullopt : std::optional(size);
  }

  bool fits(const TextGrid& grid) const {
    const auto [one, other] = sides;
    if (grid.rows() == 1 && one == other) return grid.size() == one * other;
    return grid.size() == one * other && (grid.rows() == one || grid.rows() == other);
  }

  std::array<unsigned, 2> sides{};
  std::string_view word;
};

class Splitter {
 public:
  Splitter(std::string_view text, const Vocabulary& vocabulary, bool literal)
      : vocabulary_(vocabulary), literal_(literal) {
    constexpr std::size_t kMostLines = 2000;
    if (text.size() > kMaxTextBytes) {
      throw InputError(
          say("the text is longer than the limit of {}", readable_size(kMaxTextBytes)));
    }
    const std::string normal = normalised(text);
    if (std::max(std::ranges::count(normal, '\n'), std::ranges::count(normal, '\r')) >
        static_cast<std::ptrdiff_t>(kMostLines)) {
      throw InputError(say(
          "a puzzle may have at most {} lines; query batch reads one puzzle a line", kMostLines));
    }
    found_ = lines_of(normal, [&](std::string_view label) {
      return vocabulary.is_format(label) || (names_goal(label) && is_wording(label));
    });
  }

  std::vector<Passage> puzzle() {
    LineList goal_lines = take_goal_lines();
    if (goal_lines.empty()) return ways_of(std::move(found_.lines), /*may_hold_goal=*/true);
    const std::size_t number = goal_lines[0].number;
    if (found_.lines.empty()) throw InputError(say("line {}: this goal has no start", number));
    const Passage goal = goal_in(std::move(goal_lines));
    if (goal.position.empty()) throw InputError(say("line {}: this goal is empty", number));
    std::vector<Passage> ways = ways_of(std::move(found_.lines), /*may_hold_goal=*/false);
    for (Passage& way : ways) {
      way.goal = goal.position;
      way.setting.alone = false;
      way.notes.insert(way.notes.end(), goal.notes.begin(), goal.notes.end());
    }
    return ways;
  }

  Passage goal() { return goal_in(std::move(found_.lines)); }

 private:
  Passage goal_in(LineList lines) const {
    if (!lines.empty() && begins_goal(lines[0])) {
      Line& heading = lines[0];
      heading.text = heading.content = heading.label.empty() ? "" : heading.content;
      heading.label.clear();
      if (heading.content.empty()) lines.erase(lines.begin());
    }
    return ways_of(std::move(lines), /*may_hold_goal=*/false).front();
  }

  // A goal that is labelled as one runs to the next label. One that comes first may be one line.
  LineList take_goal_lines() {
    LineList& lines = found_.lines;
    auto begin = std::ranges::find_if(lines, begins_goal);
    if (begin == lines.end()) return take_goal_after_name();
    const auto labelled = [](const Line& line) {
      return !line.label.empty() || fold_name(excerpt(line.text)) == "start";
    };
    auto end = std::find_if(begin + 1, lines.end(), labelled);
    const auto is_words = [](const Line& line) { return is_wording(line.text); };
    if (end == lines.end() && std::all_of(lines.begin(), begin, is_words) &&
        !begin->label.empty() && !begin->content.empty()) {
      end = begin + 1;
    }
    LineList goal(begin, end);
    lines.erase(begin, end);
    return goal;
  }

  // Above a position a puzzle's name is a title, but a board that is mostly empty is its goal.
  LineList take_goal_after_name() {
    LineList& lines = found_.lines;
    if (lines.empty() || (lines.size() == 1 && !contains(lines[0].content, "\t"))) return {};
    std::string_view rest = lines[0].content;
    const std::string name(take_until(rest, '\t'));
    if (!vocabulary_.is_name(trim(name))) return {};
    LineList goal(lines.begin() + 1, lines.end());
    if (!rest.empty()) goal.insert(goal.begin(), {1, std::string(rest), "", std::string(rest)});
    std::size_t cells = 0, empty = 0;
    for (const Line& line : goal) {
      cells += std::ranges::count_if(line.content, [](char c) { return c != '/' && c != ' '; });
      empty += std::ranges::count(line.content, '.');
    }
    if (3 * empty < 2 * cells) return {};
    lines = {{lines[0].number, name, "", name}};
    return goal;
  }

  std::vector<Passage> ways_of(LineList lines, bool may_hold_goal) const {
    std::vector<Passage> ways;
    const auto last = lines.empty() ? lines.end() : lines.end() - 1;
    const auto first = std::find_if(lines.begin(), last, [](const Line& line) {
      return SizeLine::read(line) || (line.label.empty() && !is_wording(line.text) &&
                                      std::ranges::any_of(line.text, is_digit));
    });
    const auto size = first != last ? SizeLine::read(*first) : std::nullopt;
    if (size) {
      LineList others = lines;
      others.erase(others.begin() + (first - lines.begin()));
      add_ways(others, may_hold_goal, ways);
      std::erase_if(ways, [&](const Passage& way) {
        const Text text(way.position);
        return text.grid().sound() ? !size->fits(text.grid()) : text.flat();
      });
      for (Passage& way : ways) {
        way.setting.alone = false;
        if (size->word.empty()) continue;
        way.label = fold_name(size->word);
        way.notes.push_back(say("\"{}\" was read as a remark", excerpt(size->word)));
      }
      if (!size->word.empty() && !ways.empty()) return ways;
    }
    add_ways(lines, may_hold_goal, ways);
    return ways;
  }

  void add_ways(LineList& all, bool may_hold_goal, std::vector<Passage>& ways) const {
    Passage whole;
    const std::span<const Line> lines = without_prose(all, vocabulary_, literal_, whole.notes);
    whole.setting = {found_.comments, whole.notes.empty(), found_.has_margin};
    if (!lines.empty()) whole.label = fold_name(lines[0].label);
    if (!whole.label.empty()) whole.setting.alone = false;
    whole.position = joined(lines);
    const auto [start, goal] = may_hold_goal ? halves_of(lines) : Halves();
    if (goal.empty()) return ways.push_back(std::move(whole));

    Passage pair{whole.label, start, goal, whole.setting, whole.notes};
    pair.setting.alone = false;
    pair.notes.push_back(say("the second position was read as the goal"));
    // The same pieces twice, and plainly apart, can only be a start and its goal.
    const bool twins = have_same_cells(start, goal);
    if (!twins) ways.push_back(whole);
    ways.push_back(std::move(pair));
    const bool apart = lines.size() == 1 ? whole.position.size() > start.size() + goal.size() + 1 ||
                                               contains(whole.position, "\t")
                                         : lines[lines.size() / 2].after_blank;
    if (twins && !apart) ways.push_back(whole);
  }

  static bool have_same_cells(std::string one, std::string other) {
    for (std::string* text : {&one, &other}) {
      std::erase_if(*text, is_separator);
      std::ranges::sort(*text);
    }
    return one == other;
  }

  // Two fields of a line, two lines, or two boards.
  using Halves = std::pair<std::string, std::string>;
  static Halves halves_of(std::span<const Line> lines) {
    constexpr std::size_t kFewestCells = 5;
    if (lines.size() == 1) {
      const std::string_view line = trim(lines[0].content);
      if (is_object(line) || !contains_any(line, " \t")) return {};
      for (const std::string_view between : {"\t", " -> ", " → "}) {
        const std::size_t at = line.find(between);
        if (at == line.npos || at != line.rfind(between)) continue;
        return Halves(line.substr(0, at), line.substr(at + between.size()));
      }
      const std::size_t middle = line.size() / 2;
      if (middle >= kFewestCells && line.find(' ') == middle && line.rfind(' ') == middle) {
        Halves words(line.substr(0, middle), line.substr(middle + 1));
        if (have_same_cells(words.first, words.second)) return words;
      }
    }
    if (lines.empty() || lines.size() % 2 != 0) return {};
    const auto second = lines.subspan(lines.size() / 2);
    Halves halves(joined(lines.first(second.size())), joined(second));
    const bool apart = second[0].after_blank &&
                       std::ranges::count(lines.subspan(1), true, &Line::after_blank) == 1;
    const bool two = second.size() == 1 || apart || have_same_cells(halves.first, halves.second);
    return two ? halves : Halves();
  }

  const Vocabulary& vocabulary_;
  bool literal_;
  Lines found_;
};

}  // namespace

std::vector<Passage> passages_of(std::string_view text, const Vocabulary& vocabulary,
                                 bool literal) {
  return Splitter(text, vocabulary, literal).puzzle();
}

Passage goal_passage(std::string_view text, const Vocabulary& vocabulary) {
  return Splitter(text, vocabulary, /*literal=*/true).goal();
}

}  // namespace leapslide
