// Recognises which family a text belongs to and hands it to that family's reader.
#include <array>
#include <exception>

#include "base/message.h"
#include "blocks/family.h"
#include "blocks/notation/named_layouts.h"
#include "blocks/notation/reading.h"
#include "frogs/family.h"
#include "frogs/notation.h"
#include "tiles/family.h"

namespace leapslide {
namespace {

struct Reader {
  std::string_view kind;
  Match (*recognise)(const Text& text);
  std::unique_ptr<Puzzle> (*read)(const Text& text, const ParseOptions& options,
                                  std::vector<Message>& notes);
};

std::unique_ptr<Puzzle> read_frogs(const Text& text, const ParseOptions& options,
                                   std::vector<Message>& notes) {
  const frogs::Rows rows = frogs::read_rows(text, options.goal, notes);
  return frogs::make_puzzle(rows.start, rows.goal, options.rules);
}

std::unique_ptr<Puzzle> read_blocks(const Text& text, const ParseOptions& options,
                                    std::vector<Message>& notes) {
  return blocks::make_puzzle(blocks::read_layout(text, options.goal, notes), options.rules.metric);
}

std::unique_ptr<Puzzle> read_tiles(const Text& text, const ParseOptions& options,
                                   std::vector<Message>& notes) {
  const tiles::Reading reading = tiles::read_board(text, options.goal, notes);
  return tiles::make_puzzle(reading.position, reading.goal);
}

// A text goes to the first reader that is sure of it, so the least particular comes last.
constexpr std::array kReaders{
    Reader{"tiles", tiles::recognise, read_tiles},
    Reader{"frogs", frogs::recognise, read_frogs},
    Reader{"blocks", blocks::recognise, read_blocks},
};

std::unique_ptr<Puzzle> read_with(const Reader& reader, const Text& text,
                                  const ParseOptions& options) {
  std::vector<Message> notes;
  if (!text.title().empty()) notes.push_back(say("\"{}\" was read as a title", text.title()));
  std::unique_ptr<Puzzle> puzzle = reader.read(text, options, notes);
  puzzle->notes = std::move(notes);
  return puzzle;
}

const Reader& reader_of(std::string_view kind) {
  const auto* reader = std::ranges::find(kReaders, kind, &Reader::kind);
  if (reader != kReaders.end()) return *reader;
  std::string kinds;
  for (const Reader& known : kReaders) kinds.append(kinds.empty() ? "" : ", ").append(known.kind);
  throw InputError(say("--kind must be one of {}", kinds));
}

// Tries each reader that may fit. Returns null if none may.
std::unique_ptr<Puzzle> read_recognised(const Text& text, const ParseOptions& options) {
  std::array<Match, kReaders.size()> matches{};
  for (std::size_t i = 0; i < kReaders.size(); ++i) {
    matches[i] = kReaders[i].recognise(text);
    if (matches[i] == Match::kSure) return read_with(kReaders[i], text, options);
  }
  std::unique_ptr<Puzzle> puzzle;
  std::exception_ptr mistake;
  for (std::size_t i = 0; i < kReaders.size(); ++i) {
    if (matches[i] == Match::kNo) continue;
    std::unique_ptr<Puzzle> other;
    try {
      other = read_with(kReaders[i], text, options);
    } catch (const InputError&) {
      mistake = std::current_exception();
      continue;
    }
    if (puzzle) {
      throw InputError(say("{} can be read in two ways; choose with --kind {} or --kind {}",
                           excerpt(text.body()), puzzle->kind(), other->kind()));
    }
    puzzle = std::move(other);
  }
  if (!puzzle && mistake) std::rethrow_exception(mistake);
  return puzzle;
}

bool is_layout_name(std::string_view line) { return blocks::find_named_layout(line) != nullptr; }

// What is left when no reader knows the text: a slip in a name, or a board of an odd size.
std::unique_ptr<Puzzle> read_unrecognised(const Text& text, const ParseOptions& options) {
  const std::string_view body = text.body();
  if (const std::string_view name = blocks::nearest_layout_name(body); !name.empty()) {
    throw InputError(say("no layout is named {}; did you mean {}?", excerpt(body), name));
  }
  if (text.spaced() || !options.goal.empty()) return read_with(reader_of("blocks"), text, options);
  throw InputError(
      say("{} is not a layout's name, a row of frogs or a board; a board needs / between its "
          "rows unless it has 20 cells, and this has {}",
          excerpt(body), count_characters(body)));
}

}  // namespace

std::unique_ptr<Puzzle> parse(std::string_view text, const ParseOptions& options) {
  const Text plain(text, is_layout_name);
  if (plain.body().empty()) throw InputError(say("the puzzle is empty"));
  if (plain.flat() && (options.kind.empty() || options.kind == "blocks")) {
    if (const blocks::NamedLayout* layout = blocks::find_named_layout(plain.body())) {
      return parse(layout->board, options);
    }
  }
  if (!options.kind.empty()) return read_with(reader_of(options.kind), plain, options);
  std::unique_ptr<Puzzle> puzzle = read_recognised(plain, options);
  return puzzle ? std::move(puzzle) : read_unrecognised(plain, options);
}

}  // namespace leapslide
