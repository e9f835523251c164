#include "cli/language.h"

#include <cstdlib>

namespace leapslide::cli {
namespace {

constexpr std::string_view kCatalogue =
#include "chinese.inc"
    ;

// Reads the variables as POSIX ranks them; setlocale would need the locale to be installed.
Language locale_language() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* locale = std::getenv(variable);
    if (locale == nullptr || *locale == 0) continue;
    return std::string_view(locale).starts_with("zh") ? Language::kChinese : Language::kEnglish;
  }
  return Language::kEnglish;
}

Language& current() {
  static Language chosen = locale_language();
  return chosen;
}

std::string_view chinese(std::string_view pattern) {
  const std::string key = '\n' + std::string(pattern) + '\t';
  const std::size_t found = kCatalogue.find(key);
  if (found == std::string_view::npos) return pattern;
  const std::string_view rest = kCatalogue.substr(found + key.size());
  return rest.substr(0, rest.find('\n'));
}

}  // namespace

Language language() { return current(); }

void set_language(Language chosen) { current() = chosen; }

std::string translate(const Message& message, Language into) {
  if (into == Language::kEnglish) return message.text();
  return Message{chinese(message.pattern), message.arguments}.text();
}

}  // namespace leapslide::cli
