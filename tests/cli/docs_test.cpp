// Runs the `console` examples of the README and the docs, and compares what they print.
#include <gtest/gtest.h>

#include <fstream>
#include <regex>
#include <sstream>

#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

struct Example {
  std::string command;
  std::vector<std::string> shown;
};

std::vector<Example> examples_in(const std::filesystem::path& page) {
  std::vector<Example> examples;
  std::ifstream input(page);
  bool inside = false;
  for (std::string line; std::getline(input, line);) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (inside) {
      examples.back().shown.push_back(line);
    }
  }
  return examples;
}

std::string without_times(const std::string& line) {
  static const std::regex times(R"([0-9.]+ (µs|ms|s)\b|"micros":[0-9]+)");
  return std::regex_replace(line, times, "TIME");
}

// Three dots end a line that is cut short; alone on a line, they stand for all the rest.
void expect_output(const Example& example, const std::string& printed) {
  std::istringstream lines(printed);
  std::string line;
  for (const std::string& shown : example.shown) {
    if (shown == "...") return;
    std::getline(lines, line);
    if (shown.ends_with(" ...")) line = line.substr(0, shown.size() - 3) + "...";
    EXPECT_EQ(without_times(line), without_times(shown)) << example.command;
  }
  EXPECT_FALSE(std::getline(lines, line)) << example.command << " also prints " << line;
}

TEST(Docs, TheExamplesPrintWhatTheyShow) {
  const std::filesystem::path root = LEAPSLIDE_SOURCE_DIR;
  std::vector<std::filesystem::path> pages{root / "README.md", root / "README.zh.md"};
  for (const auto& entry : std::filesystem::directory_iterator(root / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  const Scratch scratch;
  ASSERT_EQ(scratch.run({"pdbgen", "build", "huarong:piece", "frogs"}).status, 0);
  int ran = 0;
  for (const std::filesystem::path& page : pages) {
    SCOPED_TRACE(page);
    for (const Example& example : examples_in(page)) {
      expect_output(example, scratch.run({"sh", "-c", "exec 2>&1; " + example.command}).out);
      ++ran;
    }
  }
  EXPECT_GT(ran, 5);
}

}  // namespace
}  // namespace leapslide::testing
