#include <gtest/gtest.h>
#include <lmdb.h>

#include <fstream>

#include "base/parallel.h"
#include "puzzle/sweep.h"
#include "store/writer.h"
#include "tests/store/sample_tables.h"
#include "tests/support/process.h"

namespace leapslide::testing {
namespace {

namespace fs = std::filesystem;

// What `action` throws as a DatabaseError, or nothing.
std::string refusal(const std::function<void()>& action) try {
  action();
  return "";
} catch (const DatabaseError& error) {
  return error.what();
}

class Store : public ::testing::Test {
 protected:
  Store() {
    samples.push_back(make_sample("dense", false, 100'000, 200));
    samples.push_back(make_sample("sparse", true, 10'000, 300));
    samples.push_back(make_sample("tiny", false, 50, 9));
    write_samples(file, samples);
  }

  // Runs `change` on the file through LMDB itself, as an outside tool would.
  void through_lmdb(const std::function<void(MDB_env*)>& change) const {
    MDB_env* env = nullptr;
    ASSERT_EQ(mdb_env_create(&env), 0);
    ASSERT_EQ(mdb_env_open(env, file.c_str(), MDB_NOSUBDIR | MDB_NOLOCK, 0666), 0);
    change(env);
    mdb_env_close(env);
  }

  void expect_all_samples(const fs::path& path) const {
    const Database database(path);
    EXPECT_TRUE(database.intact());
    for (const Sample& sample : samples) EXPECT_TRUE(reads_back(database, sample));
  }

  std::ptrdiff_t files() const {
    return std::distance(fs::directory_iterator(file.parent_path()), {});
  }

  Scratch scratch;
  fs::path file = scratch.path("db/tables");
  std::vector<Sample> samples;
};

TEST_F(Store, GivesBackEveryShapeOfTable) {
  struct Shape {
    bool sparse;
    std::uint64_t entries;
    Distance deepest;
  };
  // Around the ends of a block, of a run and of a segment, in each width.
  for (const auto [sparse, entries, deepest] : {Shape{false, 1, 5},
                                                {false, 4096, 254},
                                                {false, 4097, 255},
                                                {false, 65'537, 70'000},
                                                {false, (1 << 21) + 1, 9},
                                                {true, 0, 5},
                                                {true, 1, 5},
                                                {true, 257, 70'000},
                                                {true, 1 << 17, 300},
                                                {true, (1 << 17) + 1, 9}}) {
    SCOPED_TRACE(entries);
    const Sample sample = make_sample("shape", sparse, entries, deepest);
    write_samples(file, {&sample, 1});
    const Database database(file);
    EXPECT_TRUE(reads_back(database, sample, entries % 2 == 0 ? 0 : 1 << 30));
    std::atomic<std::size_t> shown = 0;
    database.verify("shape", 2, [&](const TablePart& part, unsigned /*worker*/) {
      part.for_each([&](Rank, Distance) { ++shown; });
    });
    EXPECT_EQ(shown, sample.solvable.size());
    const Table loaded = database.load("shape", 3);
    EXPECT_EQ(loaded.spec, sample.table.spec);
    EXPECT_EQ(loaded.census, sample.table.census);
    EXPECT_TRUE(std::ranges::equal(loaded.values.span(), sample.table.values.span()));
    EXPECT_TRUE(std::ranges::equal(loaded.ranks.span(), sample.table.ranks.span()));
  }
  expect_all_samples(file);
}

TEST_F(Store, ScansJustTheRangeAskedFor) {
  const Database database(file);
  for (const Sample& sample : std::span(samples).first(2)) {
    const auto first = sample.solvable.begin() + 300, last = first + 700;
    std::vector<std::pair<Rank, Distance>> found;
    database.reader(sample.table.spec.name, 0)
        ->scan({first->first, last->first}, [&](const TablePart& part) {
          part.for_each([&](Rank rank, Distance distance) { found.emplace_back(rank, distance); });
        });
    EXPECT_EQ(found, std::vector(first, last));
  }
}

TEST_F(Store, ASweepShowsEachWantedRankOnceInSharesThatAscend) {
  using Found = std::vector<std::pair<Rank, Distance>>;
  for (const bool sparse : {false, true}) {
    for (const Distance deepest : {200, 300}) {
      const Sample sample = make_sample("swept", sparse, 70'001, deepest);
      write_samples(file, {&sample, 1});
      const Database database(file);
      const RankRange range{sample.solvable[77].first, sample.table.size - 5};
      Found expected = sample.solvable;
      std::erase_if(expected, [&](const auto& one) {
        return one.first < range.begin || one.first >= range.end || one.second < 20 ||
               one.second > 260;
      });
      for (const auto& reader : {database.reader("swept", 0), read_in_memory(sample.table)}) {
        std::vector<Found> shares(100);
        Budget budget({.threads = 3});
        Sweep{"swept", range}.run(*reader, budget, [&](const Sweep::Share& share) {
          const auto keep = [&](Rank rank, Distance distance) {
            shares.at(share.number).emplace_back(rank, distance);
          };
          share.table.scan(share.range,
                           [&](const TablePart& part) { part.for_each(keep, 20, 260); });
        });
        EXPECT_FALSE(shares[3].empty());
        Found found;
        for (const Found& share : shares) found.insert(found.end(), share.begin(), share.end());
        EXPECT_EQ(found, expected);
      }
    }
  }
}

TEST_F(Store, UnpacksOnlyTheBlocksThatAreNeededWhileThreadsAskAtOnce) {
  for (const Distance deepest : {200, 300}) {
    const Sample sample = make_sample("lazy", false, 70'001, deepest);
    write_samples(file, {&sample, 1});
    const Database database(file);
    const Table table = database.load_as_needed("lazy");
    parallel_for(3000, 4, [&](std::size_t index, unsigned /*worker*/) {
      const Rank rank = mix(index) % 40'000;
      table.unpacker->need(rank);
      EXPECT_EQ(table.at(rank), sample.table.at(rank));
    });
    EXPECT_EQ(table.at(sample.solvable.back().first), kInfinite);
    table.unpacker->need_all();
    EXPECT_TRUE(std::ranges::equal(table.values.span(), sample.table.values.span()));
  }
}

TEST_F(Store, ListsNamesByPrefix) {
  const Database database(file);
  EXPECT_EQ(database.names(), (Words{"dense", "sparse", "tiny"}));
  EXPECT_EQ(database.names("s"), Words{"sparse"});
  EXPECT_FALSE(database.has("tin"));
}

TEST_F(Store, DigestFollowsTheContentAndNotTheThreads) {
  Writer writer(scratch.path("other"));
  const std::string digest = Database(file).info("dense").digest;
  EXPECT_EQ(writer.add(samples[0].table, 1).digest, digest);
  ++samples[0].table.values[99'999];
  EXPECT_NE(Writer(scratch.path("third")).add(samples[0].table, 1).digest, digest);
}

TEST_F(Store, GrowsPastAnyFirstMapSizeAndWastesLittleRoom) {
  Table noise{.size = 12 << 20, .values = Buffer<std::uint8_t>(12 << 20)};
  std::mt19937_64 random(1);
  const unsigned tables = rounds(3, 40);
  Writer writer(file);
  for (unsigned index = 0; index < tables; ++index) {
    noise.spec.name = std::to_string(index);
    std::generate_n(reinterpret_cast<std::uint64_t*>(noise.values.data()), noise.size / 8,
                    std::ref(random));
    writer.add(noise, 2);
  }
  writer.commit();
  EXPECT_LT(file_size(file), 1.02 * tables * noise.size);
  EXPECT_EQ(Database(file).reader(noise.spec.name, 0)->at(7) + 1, noise.values[7]);
  expect_all_samples(file);
}

TEST_F(Store, AWriterThatDoesNotCommitChangesNothing) {
  const std::string before = scratch.read("db/tables");
  Writer(file).add(make_sample("more", false, 9000, 9).table, 1);
  EXPECT_EQ(scratch.read("db/tables"), before);
  EXPECT_EQ(files(), 1);
}

TEST_F(Store, ReadersKeepTheirVersionAndRemovalGivesTheRoomBack) {
  const Database before(file);
  const std::uint64_t size = file_size(file);
  Writer writer(file);
  writer.remove("sparse");
  writer.commit();
  EXPECT_TRUE(reads_back(before, samples[1]));
  EXPECT_EQ(Database(file).names(), (Words{"dense", "tiny"}));
  EXPECT_LE(file_size(file), size - before.info("sparse").stored_bytes);
  EXPECT_EQ(files(), 1);
}

TEST_F(Store, ASecondWriterWaitsAndThenSeesTheWorkOfTheFirst) {
  auto first = std::make_unique<Writer>(file);
  first->remove("tiny");
  const Writer second(file, unlimited_budget(), [&] {
    first->commit();
    first.reset();
  });
  EXPECT_EQ(second.old()->names(), (Words{"dense", "sparse"}));
}

TEST_F(Store, EveryStepThatGoesThroughAFileStopsWhenCancelledAndChangesNothing) {
  const std::string before = scratch.read("db/tables");
  const Database database(file);
  std::atomic<bool> cancelled = false;
  const Budget budget({.cancel = &cancelled});
  {
    Writer writer(file, budget);
    cancelled = true;
    EXPECT_THROW(writer.add(samples[0].table, 1), LimitError);
    EXPECT_THROW(writer.copy(database, "dense"), LimitError);
    EXPECT_THROW(writer.commit(), LimitError);
  }
  EXPECT_THROW(Writer(file, budget), LimitError);
  EXPECT_THROW(Database(file, budget), LimitError);
  EXPECT_THROW(Database::salvage(scratch.write("cut", before.substr(0, 20'000)), budget),
               LimitError);
  EXPECT_THROW(database.intact(budget), LimitError);
  EXPECT_THROW(database.intact("dense", budget), LimitError);
  EXPECT_EQ(scratch.read("db/tables"), before);
  EXPECT_EQ(files(), 1);
}

TEST_F(Store, WritingKeepsLinksAndModes) {
  const fs::path link = scratch.path("link"), dangling = scratch.path("dangling");
  fs::create_symlink("db/tables", link);
  fs::create_symlink("db/new", dangling);
  permissions(file, fs::perms(0640));
  for (const fs::path& path : {link, dangling}) {
    write_samples(path, samples);
    EXPECT_TRUE(is_symlink(path));
    expect_all_samples(path);
  }
  EXPECT_EQ(status(file).permissions(), fs::perms(0640));
}

TEST_F(Store, ForeignAndNewerFilesAreNamedAndNeverOverwritten) {
  std::string newer = scratch.read("db/tables");
  const std::string archive = std::string(4096, 'x') + newer;
  newer[256 + 16] = 2;
  for (const auto& [content, complaint] :
       {std::pair<std::string, std::string>{"my thesis", "not a Leapslide"},
        {archive, "not a Leapslide"},
        {newer, "version 2"}}) {
    const fs::path other = scratch.write("other", content);
    EXPECT_NE(refusal([&] { Database{other}; }).find(complaint), std::string::npos);
    EXPECT_NE(refusal([&] { Writer{other}; }).find(other), std::string::npos);
    EXPECT_EQ(scratch.read("other"), content);
  }
  EXPECT_NE(refusal([&] { Writer{scratch.path("db")}; }), "");
  fs::remove(file);
  through_lmdb([](MDB_env*) {});
  EXPECT_NE(refusal([&] { Writer{file}; }).find("not a Leapslide"), std::string::npos);
}

TEST_F(Store, LmdbCanCopyTheFileAndACompactedCopyCanBeRepaired) {
  const fs::path plain = scratch.path("plain"), compact = scratch.path("compact");
  through_lmdb([&](MDB_env* env) {
    EXPECT_EQ(mdb_env_copy(env, plain.c_str()), 0);
    EXPECT_EQ(mdb_env_copy2(env, compact.c_str(), MDB_CP_COMPACT), 0);
  });
  expect_all_samples(plain);
  EXPECT_NE(refusal([&] { Database{compact}; }).find("pdbgen build"), std::string::npos);
  Writer(compact).commit();
  expect_all_samples(compact);
}

TEST_F(Store, AFileOverwrittenWhileOpenGivesErrorsAndNoSignal) {
  const Database database(file);
  const Sample impostor = make_sample("dense", false, 100'000, 200, 2);
  write_samples(scratch.path("other"), {&impostor, 1});
  const std::unique_ptr<TableReader> reader = database.reader("dense", 0);
  for (const std::string& content : {scratch.read("other"), std::string()}) {
    std::ofstream(file) << content;
    EXPECT_NE(refusal([&] { reader->at(50'000); }), "");
  }
}

TEST_F(Store, RepairKeepsTheTablesBeforeACutAndAllOfThemIfOnlyAMetaPageIsLost) {
  const std::string whole = scratch.read("db/tables");
  scratch.write("db/tables", whole.substr(0, whole.size() - 20'000));
  Writer(file).commit();
  EXPECT_TRUE(reads_back(Database(file), samples[0]));
  scratch.write("db/tables", std::string(4096, 0) + whole.substr(4096));
  Writer(file).commit();
  expect_all_samples(file);
}

TEST_F(Store, ADamagedTableStaysListedAsDamagedWhenAnotherIsWritten) {
  std::string bytes = scratch.read("db/tables");
  bytes[bytes.find("LSindex") + 5000] ^= 1;
  scratch.write("db/tables", bytes);
  EXPECT_NE(refusal([&] { Writer(scratch.path("other")).copy(Database(file), "dense"); }), "");
  Writer(file).commit();
  const Database database(file);
  EXPECT_TRUE(database.has("dense"));
  EXPECT_FALSE(database.intact("dense"));
  EXPECT_TRUE(reads_back(database, samples[1]));
}

TEST_F(Store, DamageIsAlwaysNoticedAndNeverMisread) {
  const std::string whole = scratch.read("db/tables");
  std::mt19937_64 random(4);
  unsigned read = 0, refused = 0;
  for (unsigned round = 0; round < rounds(300, 20'000); ++round) {
    SCOPED_TRACE(round);
    const std::string bytes = damage(whole, random);
    const fs::path copy = scratch.write("copy", bytes);
    const auto open = [&] { return round % 2 == 0 ? Database(copy) : Database::salvage(copy); };
    refusal([&] { EXPECT_EQ(open().intact(), bytes == whole); });
    for (const Sample& sample : samples) {
      const std::string message = refusal([&] { EXPECT_TRUE(reads_back(open(), sample)); });
      EXPECT_TRUE(message.empty() || message.find(copy) != std::string::npos) << message;
      ++(message.empty() ? read : refused);
    }
  }
  EXPECT_GT(read, 100U);
  EXPECT_GT(refused, 100U);
}

}  // namespace
}  // namespace leapslide::testing
