// What `query` does to the files that it writes, and where it looks for its own.
#include "tests/cli/query_support.h"

namespace leapslide::testing {
namespace {

class QueryFiles : public QueryTest {
 protected:
  Outcome shell(const std::string& line) const { return scratch.run({"sh", "-c", line}); }
};

TEST_F(QueryFiles, APictureThatFailsLeavesTheOldFileAndNoOther) {
  scratch.write("old.svg", "old");
  for (const std::string file : {"old.svg", "new.svg"}) {
    const Outcome outcome = shell("ulimit -f 4; query frogs:20 --svg " + file);
    EXPECT_EQ(outcome.status, 3);
    EXPECT_TRUE(has(outcome.err, "cannot write " + file)) << outcome.err;
  }
  EXPECT_EQ(scratch.read("old.svg"), "old");
  EXPECT_EQ(shell("ls -A").out, "old.svg\n");
}

TEST_F(QueryFiles, ALimitOnFileSizesIsAFailedWriteAndNotASignal) {
  EXPECT_EQ(shell("ulimit -f 4; query frogs:40 >moves.txt").status, 3);
}

TEST_F(QueryFiles, APictureGoesThroughLinksPipesAndDescriptorsAndKeepsTheMode) {
  const std::string picture = query({">_<", "--svg", "-"}).out;
  ASSERT_TRUE(picture.ends_with("</svg>\n"));
  const auto expect_picture = [&](const std::string& line) {
    EXPECT_EQ(shell(line).out, picture) << line;
  };
  const std::string draw = "query '>_<' >/dev/null --svg ";
  expect_picture("mkdir in; ln -s ../real.svg in/link; " + draw +
                 "in/link; test -L in/link && cat real.svg");
  expect_picture("echo old >real.svg; chmod 604 real.svg; " + draw + "in/link; cat real.svg");
  EXPECT_EQ(shell("stat -c %a real.svg").out, "604\n");
  expect_picture("mkfifo pipe; cat pipe & " + draw + "pipe; wait");
  expect_picture("exec 3>held.svg; ln held.svg same.svg; " + draw + "/dev/fd/3; cat same.svg");
  EXPECT_TRUE(query({">_<", "--svg", "/dev/stdout"}).out.starts_with(picture + "Shortest"));
}

TEST_F(QueryFiles, ARelativeDataHomeIsIgnored) {
  scratch.environment["XDG_DATA_HOME"] = "relative";
  ASSERT_EQ(scratch.run({"pdbgen", "build", "frogs:2"}).status, 0);
  EXPECT_TRUE(exists(scratch.path(".local/share/leapslide/tables.lmdb")));
  EXPECT_FALSE(exists(scratch.path("relative")));
  EXPECT_EQ(json({"frogs:2"})["source"], "table");
}

}  // namespace
}  // namespace leapslide::testing
