#include "text/text.h"

namespace leapslide {

Text::Text(std::string_view body, std::string_view label) : body_(body), label_(label) {
  static constexpr auto kTraits = [] {
    std::array<std::uint8_t, 256> traits{};
    for (unsigned byte = 0; byte < traits.size(); ++byte) {
      if (byte < ' ' || byte > '~') traits[byte] = kUnusual;
      if (is_separator(static_cast<char>(byte))) traits[byte] = kSeparator;
    }
    for (const unsigned char c : std::string_view(":=\\")) traits[c] = kUnusual;
    for (const unsigned char c : std::string_view("[]{}()")) traits[c] = kBracket;
    traits['/'] = kRowBreak;
    traits['\n'] = kRowBreak | kSeparator;
    return traits;
  }();
  unsigned traits = 0;
  for (const unsigned char byte : body) traits |= kTraits[byte];
  traits_ = traits;
}

}  // namespace leapslide
