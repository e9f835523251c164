// Repairs of files whose freed pages hold stale copies of records.
#include <gtest/gtest.h>

#include "store/record.h"
#include "tests/store/sample_tables.h"
#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

class StoreSalvage : public ::testing::Test {
 protected:
  std::string file_of(const Sample& sample) const {
    std::filesystem::remove(scratch.path("whole"));
    write_samples(scratch.path("whole"), {&sample, 1});
    return scratch.read("whole");
  }

  // The first record with this mark, without the blocks that follow it.
  std::string record_in(const Sample& sample, std::string_view mark) const {
    const std::size_t offset = file_of(sample).find(mark);
    return store::make_record(
        mark, store::read_record(store::File(scratch.path("whole")), offset, mark).value_or(""));
  }

  // The live table's file, with `stale` put before or after its records. That breaks the seal.
  Database salvage_with(const std::string& stale, bool before) const {
    std::string bytes = file_of(live);
    bytes.insert(before ? 8192 : bytes.size(), stale + std::string(100, '\0'));
    return Database::salvage(scratch.write("damaged", bytes));
  }

  Scratch scratch;
  Sample live = make_sample("table", false, 30'000, 200);
  Sample other = make_sample("table", false, 30'000, 200, 2);
};

TEST_F(StoreSalvage, ACopyOfADirectoryWhoseBlocksAreGoneIsPassedOver) {
  for (const bool before : {true, false}) {
    EXPECT_TRUE(reads_back(salvage_with(record_in(live, store::kSegmentMark), before), live));
  }
}

TEST_F(StoreSalvage, AnEntryWhoseSegmentsAreGoneIsPassedOver) {
  for (const bool before : {true, false}) {
    EXPECT_TRUE(reads_back(salvage_with(record_in(other, store::kEntryMark), before), live));
  }
}

TEST_F(StoreSalvage, TwoWholeVersionsCountAsDamageOnlyIfTheyDiffer) {
  const Database undecided = salvage_with(file_of(other), true);
  EXPECT_TRUE(undecided.has("table"));
  EXPECT_FALSE(undecided.intact("table"));
  EXPECT_TRUE(reads_back(salvage_with(file_of(live), true), live));
}

TEST_F(StoreSalvage, ARecordOfManyMegabytesIsReadOnlyIfItIsSound) {
  const std::string content((3 << 20) + 5, 'x');
  std::string record = store::make_record(store::kEntryMark, content);
  const auto read = [&] {
    return store::read_record(store::File(scratch.write("record", record)), 0, store::kEntryMark);
  };
  EXPECT_TRUE(read() == content);
  record.back() = 'y';
  EXPECT_FALSE(read());
}

}  // namespace
}  // namespace leapslide::testing
