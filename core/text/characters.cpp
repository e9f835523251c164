#include "text/characters.h"

#include <utf8proc.h>

#include <cstdlib>

#include "base/message.h"

namespace leapslide {
namespace {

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

// U+4000 to U+9FFF, the common Chinese characters, which combine with nothing and have one form.
bool starts_with_hanzi(std::string_view text) {
  return text.size() >= 3 && text[0] >= '\xE4' && text[0] <= '\xE9' && (text[1] & 0xC0) == 0x80 &&
         (text[2] & 0xC0) == 0x80;
}

bool is_plain(std::string_view text) {
  while (!text.empty() && (is_ascii(text[0]) || starts_with_hanzi(text))) {
    text.remove_prefix(is_ascii(text[0]) ? 1 : 3);
  }
  return text.empty();
}

std::string nfkc(std::string_view text, int more_options = 0) {
  if (is_plain(text)) return std::string(text);
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP |
      UTF8PROC_NLF2LF | more_options);
  std::string result;
  while (!text.empty()) {
    // In pieces, because utf8proc sorts a run of accents in quadratic time.
    std::size_t size = std::min<std::size_t>(text.size(), 1024);
    while (size < text.size() && ((text[size] & 0xC0) == 0x80 || text[size] == '\n')) ++size;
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

// The bytes in a number such as ⑩ or Ⅻ at the start of `text`, which NFKC would spell out; else 0.
std::size_t ligature_size(std::string_view text) {
  if (text[0] != '\xE2' && text[0] != '\xE3') return 0;
  utf8proc_int32_t point = 0;
  const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &point);
  if (size < 0) return 0;
  const utf8proc_category_t category = utf8proc_category(point);
  const bool number = category == UTF8PROC_CATEGORY_NL || category == UTF8PROC_CATEGORY_NO;
  return number && count_characters(nfkc(text.substr(0, size))) > 1 ? size : 0;
}

void refuse_controls(const std::string& text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const bool lower = byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    const bool upper = byte == 0x7F || (byte == 0xC2 && (text[i + 1] & 0xE0) == 0x80);
    if (!lower && !upper) continue;
    const std::string_view before(text.data(), i);
    throw InputError(say("line {}, column {}: remove this control character",
                         std::ranges::count(before, '\n') + 1,
                         count_characters(before.substr(before.rfind('\n') + 1)) + 1));
  }
}

std::vector<std::string_view> each_character(std::string_view text) {
  std::vector<std::string_view> characters;
  characters.reserve(text.size());
  while (!text.empty()) characters.push_back(take_character(text));
  return characters;
}

}  // namespace

std::size_t wide_character_size(std::string_view text) {
  if (starts_with_hanzi(text) &&
      is_plain(text.substr(3, text.size() > 3 && is_ascii(text[3]) ? 1 : 3)))
    return 3;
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

std::string_view trim(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::size_t count_characters(std::string_view text) {
  std::size_t characters = 0;
  for (; !text.empty(); ++characters) take_character(text);
  return characters;
}

bool is_long_empty_mark(std::string_view cell) {
  const char mark = cell[0];
  if (!is_ascii(mark)) return cell.size() == 3 && contains("□空一〇", cell);
  if (is_letter(mark)) {
    return cell.size() > 2 && (same_but_for_case(cell, "null") || same_but_for_case(cell, "none") ||
                               same_but_for_case(cell, "nan"));
  }
  return kEmptyMarks(mark) &&
         cell.find_first_not_of(mark) == std::string_view::npos;  // 00 lines up with 12
}

std::string narrowed(std::string_view text) { return nfkc(text); }

std::string normalised(std::string_view text) {
  std::string result;
  for (std::size_t at = is_plain(text) ? text.size() : 0; at < text.size();) {
    if (const std::size_t size = ligature_size(text.substr(at)); size != 0) {
      result.append(nfkc(text.substr(0, at))).append(text.substr(at, size));
      text.remove_prefix(at + size);
      at = 0;
    } else {
      ++at;
    }
  }
  refuse_controls(result += nfkc(text));
  return result;
}

std::string fold_name(std::string_view name) {
  std::string folded = nfkc(name, UTF8PROC_STRIPMARK);
  if (folded.starts_with('<') && folded.ends_with('>'))
    folded = folded.substr(1, folded.size() - 2);
  std::erase_if(folded, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  for (char& c : folded) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  return folded;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  const std::vector<std::string_view> one = each_character(from), other = each_character(to);
  const std::size_t width = other.size() + 1;
  std::vector<std::size_t> costs((one.size() + 1) * width);
  const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return costs[i * width + j];
  };
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j < width; ++j) {
      cost(i, j) = i + j;
      if (i == 0 || j == 0) continue;
      cost(i, j) = std::min({cost(i - 1, j - 1) + (one[i - 1] == other[j - 1] ? 0 : 1),
                             cost(i - 1, j) + 1, cost(i, j - 1) + 1});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
      }
    }
  }
  return costs.back();
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kBytes = 48, kLongestCharacter = 4;
  std::size_t size = std::min(text.size(), kBytes);
  while (size < std::min(text.size(), kBytes + kLongestCharacter) && (text[size] & 0xC0) == 0x80)
    ++size;
  return std::string(text.substr(0, size)) + (size < text.size() ? "…" : "");
}

}  // namespace leapslide
