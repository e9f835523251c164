// What the tests of reading share.
#pragma once

#include <gtest/gtest.h>
#include <leapslide.h>

namespace leapslide::testing {

constexpr std::string_view kClassic = "BAAC/BAAC/DEEF/DGHF/I..J";

struct Form {
  std::string_view what, text;
  std::string_view clean = kClassic;
};

struct Mistake {
  std::string_view text, says;
  ParseOptions options = {};
};

// The position in the clean form, or else the error.
inline std::string reading_of(std::string_view text, const ParseOptions& options = {}) {
  try {
    return parse(text, options)->notation();
  } catch (const InputError& error) {
    return error.what();
  }
}

inline std::string notes_on(std::string_view text, const ParseOptions& options = {}) {
  const auto puzzle = parse(text, options);
  std::string notes;
  for (const Message& note : puzzle->notes) notes += note.text();
  return notes;
}

inline void expect_forms(std::initializer_list<Form> forms) {
  for (const Form& form : forms) EXPECT_EQ(reading_of(form.text), form.clean) << form.what;
}

inline void expect_mistakes(std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, std::string(mistake.says),
                        reading_of(mistake.text, mistake.options))
        << mistake.text.substr(0, 80);
  }
}

}  // namespace leapslide::testing
