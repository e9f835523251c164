// Turns text as people type, paste or save it into the one plain form that the families read.
#pragma once

#include <leapslide.h>

#include <algorithm>

namespace leapslide {

inline constexpr std::size_t kMaxTextBytes = 1'000'000;

// How well a text fits one family's notation.
enum class Match : std::uint8_t { kNo, kMaybe, kSure };

class Text {
 public:
  // `raw` must outlive this. A first line that passes `is_name` is a title even if it could be
  // a row. Throws InputError if `raw` is too long or is not printable UTF-8.
  explicit Text(std::string_view raw, bool (*is_name)(std::string_view) = nullptr);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  // Rows joined by /, and in a row either nothing or one space between cells. Titles, comments,
  // brackets and quotes are gone, and full-width characters are narrow.
  std::string_view body() const { return body_; }
  // Whether the body has no row break, and whether it has a space.
  bool flat() const { return flat_; }
  bool spaced() const { return spaced_; }
  // True for JSON or a JavaScript object, whose body is left as it was written.
  bool is_object() const { return is_object_; }
  // The first line, if it was dropped as a title.
  const std::string& title() const { return title_; }

 private:
  std::string_view body_;  // in `raw` if that was plain already, else in `tidied_`
  std::string tidied_, title_;
  bool flat_ = true, spaced_ = false, is_object_ = false;
};

// The bytes in the first character of `text`, accents included.
std::size_t wide_character_size(std::string_view text);

// Each of these cuts its result off the front of `text`, which must not be empty.
inline std::string_view take_character(std::string_view& text) {
  const bool ascii = ((text[0] | text[text.size() > 1 ? 1 : 0]) & 0x80) == 0;
  const std::string_view character(text.data(), ascii ? 1 : wide_character_size(text));
  text.remove_prefix(character.size());
  return character;
}

inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part(text.begin(), std::ranges::find(text, separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::size_t count_characters(std::string_view text);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

inline bool same_but_for_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_upper, to_upper);
}

// Cuts `prefix`, in either case, off `text` if it is there.
inline bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!same_but_for_case(text.substr(0, prefix.size()), prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// True for what people write in a cell that holds nothing: . _ 0 @ □ 空 and the like.
bool marks_empty(std::string_view cell);

// With full-width characters narrow, and every kind of space a plain one. Throws InputError.
std::string narrowed(std::string_view text);

// `name` in lower case, without accents, spaces, hyphens or title marks: Héng Dāo becomes hengdao.
std::string fold_name(std::string_view name);

// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace leapslide
