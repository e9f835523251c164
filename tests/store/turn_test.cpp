// Writers on file systems whose locks are missing, are each machine's own, or bar writes.
#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <thread>

#include "store/file.h"
#include "store/writer.h"
#include "tests/store/sample_tables.h"
#include "tests/support/process.h"

namespace {
// If set, flock does nothing and gives this errno value; 0 is success.
std::optional<int> mock_flock_answer;
}  // namespace

// This takes the place of the C library's in the whole test program.
extern "C" int flock(int descriptor, int operation) noexcept {
  if (!mock_flock_answer) return syscall(SYS_flock, descriptor, operation);
  errno = *mock_flock_answer;
  return errno == 0 ? 0 : -1;
}

namespace leapslide::testing {
namespace {

class StoreTurns : public ::testing::Test {
 protected:
  ~StoreTurns() override { mock_flock_answer.reset(); }

  static void add(Writer& writer, const std::string& name) {
    writer.add(make_sample(name, false, 50, 9).table, 1);
  }
  static void refuse_to_wait() { throw LimitError({"waited"}); }

  std::vector<std::filesystem::path> files() const {
    return {std::filesystem::directory_iterator(file.parent_path()), {}};
  }
  void expect_only(const Words& tables) const {
    EXPECT_EQ(Database(file).names(), tables);
    EXPECT_EQ(files(), std::vector{file});
  }

  Scratch scratch;
  std::filesystem::path file = scratch.path("db/tables");
};

TEST_F(StoreTurns, WithoutLocksWritersThatRaceAllGetTheirTablesIn) {
  for (const int error : {ENOSYS, ENOLCK, EOPNOTSUPP}) {
    mock_flock_answer = error;
    std::filesystem::remove(file);
    const Words names{"a", "b", "c"};
    std::vector<std::jthread> writers;
    for (const std::string& name : names) {
      writers.emplace_back([&] {
        Writer writer(file);
        add(writer, name);
        writer.commit();
      });
    }
    writers.clear();
    expect_only(names);
  }
}

TEST_F(StoreTurns, WithoutLocksAWriterIsAwaitedUntilItFallsSilentAndThenCannotPublish) {
  mock_flock_answer = ENOSYS;
  Writer stalled(file);
  add(stalled, "stalled");
  EXPECT_THROW(Writer(file, unlimited_budget(), refuse_to_wait), LimitError);
  ASSERT_EQ(files().size(), 1U);
  const std::filesystem::path draft = files().front();
  Writer next(file, unlimited_budget(),
              [&] { last_write_time(draft, last_write_time(draft) - std::chrono::minutes(2)); });
  EXPECT_THROW(stalled.commit(), DatabaseError);
  add(next, "next");
  next.commit();
  expect_only({"next"});
}

TEST_F(StoreTurns, WhereEachMachineHasItsOwnLocksNoWriterSucceedsAndLosesItsTable) {
  mock_flock_answer = 0;
  Writer first(file);
  add(first, "first");
  Writer second(file);
  add(second, "second");
  second.commit();
  EXPECT_THROW(first.commit(), DatabaseError);
  expect_only({"second"});
}

TEST_F(StoreTurns, TheLockedFileIsNeverOneThatIsWritten) {
  Writer writer(file);
  add(writer, "table");
  unsigned locked = 0;
  for (const std::filesystem::path& path : files()) {
    if (flock(store::File(path).descriptor(), LOCK_EX | LOCK_NB) == 0) continue;
    ++locked;
    EXPECT_EQ(file_size(path), 0U) << path;
  }
  EXPECT_EQ(locked, 1U);
}

TEST_F(StoreTurns, AWriterAwaitsTheDocumentedLockAndClearsAwayWhatItsHolderLeft) {
  create_directory(file.parent_path());
  scratch.write("db/.tables.pdbgen-draft-0123abcd", "half a database");
  std::optional<store::File> lock(scratch.write("db/.tables.pdbgen-draft", ""));
  ASSERT_EQ(flock(lock->descriptor(), LOCK_EX), 0);
  Writer writer(file, unlimited_budget(), [&] { lock.reset(); });
  EXPECT_FALSE(lock);
  writer.commit();
  expect_only({});
}

}  // namespace
}  // namespace leapslide::testing
