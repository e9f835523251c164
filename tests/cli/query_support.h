// What the tests of `query` share.
#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/support/process.h"

namespace leapslide::testing {

inline constexpr const char* kClassic = "BAAC/BAAC/DEEF/DGHF/I..J";

class QueryTest : public ::testing::Test {
 protected:
  Outcome query(Words words, const std::string& input = "") const {
    words.insert(words.begin(), "query");
    return scratch.run(words, input);
  }

  // Each line of the output of a command that is given --json.
  std::vector<nlohmann::json> lines(Words words, const std::string& input = "") const {
    words.emplace_back("--json");
    std::istringstream output(query(words, input).out);
    std::vector<nlohmann::json> parsed;
    for (std::string line; std::getline(output, line);)
      parsed.push_back(nlohmann::json::parse(line));
    return parsed;
  }

  nlohmann::json json(const Words& words, const std::string& input = "") const {
    return lines(words, input).at(0);
  }

  static bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
  }

  Scratch scratch;
};

}  // namespace leapslide::testing
