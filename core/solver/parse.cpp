// Recognises which family a text belongs to and hands it to that family's reader.
#include <algorithm>

#include "base/message.h"
#include "solver/families.h"
#include "solver/names.h"

namespace leapslide {
namespace {

std::unique_ptr<Puzzle> read_as(const Family& family, const Text& text,
                                const ParseOptions& options) {
  std::vector<Message> notes;
  if (!text.title().empty()) notes.push_back(say("\"{}\" was read as a title", text.title()));
  std::unique_ptr<Puzzle> puzzle = family.read(text, options, notes);
  puzzle->notes = std::move(notes);
  return puzzle;
}

const Family& family_of(std::string_view kind) {
  std::string kinds;
  for (const Family* family : families()) {
    if (family->kind == kind) return *family;
    kinds.append(kinds.empty() ? "" : ", ").append(family->kind);
  }
  throw InputError(say("--kind must be one of {}", kinds));
}

// Tries each family that may fit. Returns null if none may.
std::unique_ptr<Puzzle> read_recognised(const Text& text, const ParseOptions& options) {
  std::vector<const Family*> possible;
  for (const Family* family : families()) {
    const Match match = family->recognise(text);
    if (match == Match::kSure) return read_as(*family, text, options);
    if (match == Match::kMaybe) possible.push_back(family);
  }
  std::unique_ptr<Puzzle> puzzle;
  std::exception_ptr mistake;
  for (const Family* family : possible) {
    std::unique_ptr<Puzzle> other;
    try {
      other = read_as(*family, text, options);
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

}  // namespace

std::unique_ptr<Puzzle> parse(std::string_view text, const ParseOptions& options) {
  const Text plain(text, [](std::string_view line) { return find_named(line) != nullptr; });
  if (plain.body().empty()) throw InputError(say("the puzzle is empty"));
  if (const NamedPuzzle* named = plain.flat() ? find_named(plain.body(), options.kind) : nullptr) {
    return parse(named->board, options);
  }
  if (!options.kind.empty()) return read_as(family_of(options.kind), plain, options);
  if (std::unique_ptr<Puzzle> puzzle = read_recognised(plain, options)) return puzzle;
  if (const std::string_view name = nearest_name(plain.body()); !name.empty()) {
    throw InputError(say("no layout is named {}; did you mean {}?", excerpt(plain.body()), name));
  }
  return read_as(*families().back(), plain, options);
}

}  // namespace leapslide
