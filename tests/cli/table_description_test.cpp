#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

TEST(PdbgenList, DescribesATableOfEachFamilyInWordsAsTextAndAsJson) {
  const std::map<std::string, std::string> descriptions{
      {"blocks:4x3:step:gaps=2:walls=0:keep=3x1,33@6:melt=1,3,11:witness=11",
       "lower bounds for blocks on a 4x3 board; step metric; gaps: 2; "
       "XX/XX must reach row 2, column 3; melts X, XX, X/X; "
       "witness: X/X; second witness: XX"},
      {"blocks:4x3:piece:gaps=2:walls=1:keep=3x2,32@7:melt=1",
       "exact distances of blocks on a 4x3 board; piece metric; gaps: 2; walls: 1; "
       ".X/XX must reach row 2, column 3; keeps 2 of XX; the other pieces are singles"},
      {"frogs:3,2,1:backward-any-jump2",
       "exact distances of frogs, 3 facing right and 2 facing left; gaps: 1; backward moves too; "
       "jumps over either colour; jumps over up to 2 frogs"},
      {"frogs:window6,2:forward",
       "dead windows of 6 cells in a row of frogs; gaps: 2; forward moves only"},
      {"frogs:end4,1:backward:L3_",
       "lower bounds for the first 4 cells of a row of frogs; gaps: 1; backward moves too; "
       "towards <<<_..."},
      {"tiles:2x3:exact", "exact distances of tiles on a 2x3 board; the blank ends on cell 6"},
      {"tiles:3x3:1-2-3",
       "lower bounds for tiles on a 3x3 board; counts the moves of the tiles that end on cells "
       "1, 2, 3; the blank ends in the region of cell 9"}};
  const Scratch scratch;
  Words build{"pdbgen", "build"};
  for (const auto& [name, description] : descriptions) build.push_back(name);
  const Outcome built = scratch.run(build);
  ASSERT_EQ(built.status, 0) << built.err;

  const std::string text = scratch.run({"pdbgen", "list"}).out;
  const auto listed = nlohmann::json::parse(scratch.run({"pdbgen", "list", "--json"}).out);
  ASSERT_EQ(listed["tables"].size(), descriptions.size());
  for (const auto& table : listed["tables"]) {
    const std::string& description = descriptions.at(table["name"].get<std::string>());
    EXPECT_EQ(table["description"], description);
    EXPECT_NE(text.find(table["digest"].get<std::string>() + "  " + description + '\n'),
              std::string::npos)
        << text;
  }
}

}  // namespace
}  // namespace leapslide::testing
