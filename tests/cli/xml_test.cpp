#include <gtest/gtest.h>

#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

TEST(Xml, APieceNamedByACharacterThatXmlForbidsIsShownAsTheReplacementCharacter) {
  const Scratch scratch;
  for (const std::string name : {"\uFFFE", "\uFFFF"}) {
    const std::string board = name + "./..", goal = "../." + name;
    for (const Words& command :
         {Words{"query", board, "--goal", goal, "--svg", "-"},
          Words{"pdbgen", "export", board, "--goal", goal, "--format", "graphml"}}) {
      const Outcome outcome = scratch.run(command);
      EXPECT_EQ(outcome.status, 0) << outcome.err;
      EXPECT_EQ(outcome.out.find(name), std::string::npos) << outcome.out;
      EXPECT_NE(outcome.out.find("\uFFFD"), std::string::npos) << outcome.out;
    }
  }
}

}  // namespace
}  // namespace leapslide::testing
