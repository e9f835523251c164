#include "puzzle/text.h"

#include <utf8proc.h>

#include <array>
#include <cstdlib>

#include "base/message.h"
#include "puzzle/text_lines.h"
#include "puzzle/text_source.h"

namespace leapslide {
namespace {

// What a byte calls for. Each step of tidying runs only if some byte needs it.
enum Trait : std::uint8_t {
  kWide = 1,
  kControl = 2,
  kLineEnd = 4,
  kBracket = 8,
  kSeparator = 16,
  kSlash = 32,
};

constexpr auto kTraits = [] {
  std::array<std::uint8_t, 256> traits{};
  for (unsigned byte = 0; byte < traits.size(); ++byte) {
    traits[byte] = byte > 0x7F ? kWide : byte < ' ' || byte == 0x7F ? kControl : 0;
  }
  for (const unsigned char c : std::string_view("\r\n")) traits[c] = kLineEnd;
  for (const unsigned char c : std::string_view("[]{}()")) traits[c] = kBracket;
  for (const unsigned char c : kSeparators) traits[c] = kSeparator;
  traits['/'] = kSlash;
  return traits;
}();

unsigned trait_of(char byte) { return kTraits[static_cast<unsigned char>(byte)]; }

unsigned traits_of(std::string_view text) {
  unsigned traits = 0;
  for (const char byte : text) traits |= trait_of(byte);
  return traits;
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Chinese and typographic punctuation that has no ASCII form in Unicode's own tables.
utf8proc_int32_t plain_punctuation(utf8proc_int32_t point, void* /*unused*/) {
  constexpr std::u32string_view kFancy = U"“”「」【】、。·《》";
  constexpr std::string_view kPlain = R"(""""[],..<>)";
  const std::size_t index = kFancy.find(static_cast<char32_t>(point));
  return index == std::u32string_view::npos ? point : kPlain[index];
}

// NFKC, without invisible characters such as a byte order mark.
std::string normalise(std::string_view text, int more_options = 0) {
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP |
      UTF8PROC_NLF2LF | more_options);
  std::string result;
  while (!text.empty()) {
    // In pieces, because utf8proc sorts a run of accents in quadratic time.
    std::size_t size = std::min<std::size_t>(text.size(), 1024);
    while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
    utf8proc_uint8_t* mapped = nullptr;
    const auto length = utf8proc_map_custom(bytes_of(text), static_cast<utf8proc_ssize_t>(size),
                                            &mapped, options, plain_punctuation, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    if (length < 0) throw InputError(say("the text is not in UTF-8; save it as UTF-8"));
    result.append(reinterpret_cast<const char*>(mapped), length);
    text.remove_prefix(size);
  }
  return result;
}

// Names are echoed to terminals, so none may hold a control character.
void refuse_controls(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool upper_control = text[i] == '\xC2' && (text[i + 1] & 0xE0) == 0x80;
    if (trait_of(text[i]) != kControl && !upper_control) continue;
    const std::string_view before = text.substr(0, i);
    throw InputError(say("line {}, column {}: remove this control character",
                         std::ranges::count(before, '\n') + 1,
                         count_characters(before.substr(before.rfind('\n') + 1)) + 1));
  }
}

// Leaves one / for each run of row breaks and one space for each run of separators in a row.
std::string squeeze(std::string_view text) {
  // A semicolon or a bar parts rows only where nothing else does.
  const bool has_rows = text.find_first_of("/\n") != std::string_view::npos;
  std::string result;
  char pending = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '/' || c == '\n' || (!has_rows && (c == ';' || c == '|'))) {
      pending = '/';
    } else if (c == '\\' && text.substr(i + 1).starts_with('n')) {
      pending = '/';
      ++i;
    } else if (trait_of(c) == kSeparator) {
      if (pending == 0) pending = ' ';
    } else {
      if (pending != 0 && !result.empty()) result += pending;
      pending = 0;
      result += c;
    }
  }
  if (text.ends_with('/') && !result.empty()) result += '/';  // marks a board of one row
  return result;
}

}  // namespace

Text::Text(std::string_view raw, bool (*is_name)(std::string_view)) : body_(raw) {
  if (raw.size() > kMaxTextBytes) {
    throw InputError(say("the text is longer than the limit of {}", readable_size(kMaxTextBytes)));
  }
  unsigned traits = traits_of(raw);
  const auto become = [&](std::string tidier) {
    body_ = tidied_ = std::move(tidier);
    traits = traits_of(body_);
  };
  if ((traits & kWide) != 0) become(normalise(body_));
  if ((traits & (kWide | kControl)) != 0) refuse_controls(body_);
  if ((traits & (kLineEnd | kSeparator)) != 0) become(drop_prose(body_, is_name, title_));
  if ((traits & kBracket) != 0) {
    const std::string_view object = find_object(body_);
    is_object_ = !object.empty();
    if (is_object_) {
      body_ = object;
      return;
    }
    become(rows_of_source(body_));
  }
  if ((traits & (kLineEnd | kSeparator)) != 0) become(squeeze(body_));
  flat_ = (traits & kSlash) == 0;
  spaced_ = (traits & kSeparator) != 0;
}

std::size_t wide_character_size(std::string_view text) {
  std::size_t size = 0;
  utf8proc_int32_t point = 0;
  while (size < text.size()) {
    const auto length = utf8proc_iterate(bytes_of(text) + size,
                                         static_cast<utf8proc_ssize_t>(text.size() - size), &point);
    if (length < 0) break;
    const utf8proc_category_t category = utf8proc_category(point);
    if (size > 0 && (category < UTF8PROC_CATEGORY_MN || category > UTF8PROC_CATEGORY_ME)) break;
    size += length;
  }
  return std::max<std::size_t>(size, 1);
}

std::size_t count_characters(std::string_view text) {
  std::size_t characters = 0;
  for (; !text.empty(); ++characters) take_character(text);
  return characters;
}

bool marks_empty(std::string_view cell) {
  if (!is_ascii(cell[0])) return cell == "□" || cell == "空" || cell == "一" || cell == "〇";
  const char mark = cell[0];
  return (mark == '.' || mark == '_' || mark == '0' || mark == '@' || mark == '-' || mark == '*') &&
         cell.find_first_not_of(mark) == std::string_view::npos;  // 00 lines up with 12
}

std::string narrowed(std::string_view text) {
  return (traits_of(text) & kWide) != 0 ? normalise(text) : std::string(text);
}

std::string fold_name(std::string_view name) {
  std::string folded(name);
  if ((traits_of(name) & kWide) != 0) folded = normalise(name, UTF8PROC_STRIPMARK);
  std::erase_if(folded,
                [](char c) { return c == ' ' || c == '-' || c == '_' || c == '<' || c == '>'; });
  for (char& c : folded) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  return folded;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kBytes = 48, kLongestCharacter = 4;
  std::size_t size = std::min(text.size(), kBytes);
  while (size < std::min(text.size(), kBytes + kLongestCharacter) && (text[size] & 0xC0) == 0x80)
    ++size;
  return std::string(text.substr(0, size)) + (size < text.size() ? "…" : "");
}

}  // namespace leapslide
