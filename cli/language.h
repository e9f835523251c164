// Messages in English or Chinese. The Chinese is in chinese.tsv, found by the English pattern.
#pragma once

#include <array>

#include "base/message.h"

namespace leapslide::cli {

enum class Language : std::uint8_t { kEnglish, kChinese };
inline constexpr std::array<std::string_view, 2> kLanguageNames{"en", "zh"};

// The program's language: that of the locale, unless one was set before any thread began.
Language language();
void set_language(Language chosen);

// A pattern with no translation stays in English.
std::string translate(const Message& message, Language into = language());

// `say`, translated at once.
template <class... Arguments>
std::string tr(std::string_view pattern, const Arguments&... arguments) {
  return translate(say(pattern, arguments...));
}

}  // namespace leapslide::cli
