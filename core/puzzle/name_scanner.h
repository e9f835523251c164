// Takes a table's name apart.
#pragma once

#include <charconv>
#include <string_view>

namespace leapslide {

// Reads loosely: a family accepts a name only if it writes what it has read back the same.
class NameScanner {
 public:
  explicit NameScanner(std::string_view text) : rest_(text) {}

  bool skip(std::string_view word) {
    const bool there = rest_.starts_with(word);
    if (there) rest_.remove_prefix(word.size());
    return there;
  }

  // 0 if no digit follows. Too many digits wrap round.
  template <class Number = unsigned>
  Number number(int base = 10) {
    Number value = 0;
    for (unsigned digit = 0; !rest_.empty(); rest_.remove_prefix(1)) {
      if (std::from_chars(rest_.data(), rest_.data() + 1, digit, base).ec != std::errc()) break;
      value = value * base + digit;
    }
    return value;
  }

 private:
  std::string_view rest_;
};

}  // namespace leapslide
