#include "store/environment.h"

#include <lmdb.h>

#include <cstring>

#include "base/message.h"

namespace leapslide::store {
namespace {

// LMDB keeps a transaction's pages in memory, so a large file is written in batches.
constexpr std::uint64_t kBatchBytes = 4 << 20;
// Nothing can interrupt a sync, so none is left with more than this to write.
constexpr std::uint64_t kMostUnsynced = 16 << 20;

// A shared library need not be the one that CMake checked; see cmake/lmdb.cmake for the numbers.
void require_compatible_lmdb() {
  int major = 0, minor = 0, patch = 0;
  mdb_version(&major, &minor, &patch);
  if (major == 0 && minor == 9 && patch < 90) return;
  throw DatabaseError(
      say("this program runs with LMDB {}.{}.{}, which has another file format; the database is "
          "unchanged, and needs LMDB 0.9 (before 0.9.90)",
          major, minor, patch));
}

MDB_val to_lmdb(std::string_view bytes) { return {bytes.size(), const_cast<char*>(bytes.data())}; }
std::string_view from_lmdb(MDB_val val) { return {static_cast<char*>(val.mv_data), val.mv_size}; }

}  // namespace

void Environment::Close::operator()(MDB_env* env) const { mdb_env_close(env); }
void Environment::Close::operator()(MDB_txn* transaction) const { mdb_txn_abort(transaction); }

Environment::Environment(const std::filesystem::path& path, const File& file, Access access)
    : file_(file), access_(access) {
  require_compatible_lmdb();
  MDB_env* env = nullptr;
  check(mdb_env_create(&env));
  env_.reset(env);
  check(mdb_env_set_mapsize(env, file.size()));  // not the writer's, which had room to spare
  const unsigned flags = access == Access::kRead ? MDB_RDONLY : MDB_NOSYNC;
  check(mdb_env_open(env, path.c_str(), flags | MDB_NOSUBDIR | MDB_NOLOCK, 0666));
}

void Environment::check(int code) const {
  if (code == MDB_SUCCESS) return;
  // LMDB reports a short write, which is how a disk fills up, as EIO.
  if (access_ == Access::kWrite) fail_writing(file_.shown(), code == EIO ? ENOSPC : code);
  fail_reading(file_.shown(), code);
}

bool Environment::opened_the_same_file() const {
  int descriptor = -1;
  check(mdb_env_get_fd(env_.get(), &descriptor));
  struct stat status {};
  check(fstat(descriptor, &status) == 0 ? 0 : errno);
  return file_.is(status);
}

std::uint64_t Environment::page_size() const {
  MDB_stat status{};
  check(mdb_env_stat(env_.get(), &status));
  return status.ms_psize;
}

Environment::Transaction Environment::begin(unsigned flags) const {
  MDB_txn* begun = nullptr;
  check(mdb_txn_begin(env_.get(), nullptr, flags, &begun));
  Transaction transaction(begun);
  check(mdb_dbi_open(begun, nullptr, 0, &database_));
  return transaction;
}

void Environment::for_each(const Visitor& visit) const {
  const Transaction transaction = begin(MDB_RDONLY);
  MDB_cursor* opened = nullptr;
  check(mdb_cursor_open(transaction.get(), database_, &opened));
  const std::unique_ptr<MDB_cursor, decltype(&mdb_cursor_close)> cursor(opened, mdb_cursor_close);
  MDB_val key, value;
  for (int code; (code = mdb_cursor_get(opened, &key, &value, MDB_NEXT)) != MDB_NOTFOUND;) {
    check(code);
    visit(from_lmdb(key), from_lmdb(value));
  }
}

void Environment::put(std::string_view key, std::string_view value) {
  const std::uint64_t cost = value.size() + 4 * page_size();  // it may split or copy a few pages
  if (batch_bytes_ + cost > kBatchBytes) commit();
  if (!batch_) {
    if (file_.size() > synced_bytes_ + kMostUnsynced) {
      file_.sync();
      synced_bytes_ = file_.size();
    }
    check(mdb_env_set_mapsize(env_.get(),
                              (file_.size() / kBatchBytes + cost / kBatchBytes + 4) * kBatchBytes));
    batch_ = begin(0);
  }
  MDB_val lmdb_key = to_lmdb(key), lmdb_value = to_lmdb(value);
  const int code = mdb_put(batch_.get(), database_, &lmdb_key, &lmdb_value, MDB_NOOVERWRITE);
  if (code != MDB_KEYEXIST) check(code);
  batch_bytes_ += cost;
}

void Environment::commit() {
  if (batch_) check(mdb_txn_commit(batch_.release()));
  batch_bytes_ = 0;
}

std::vector<Extent> Environment::finish() {
  commit();
  const std::uint64_t page = page_size();
  std::vector<Extent> values;
  const char* map = nullptr;
  for_each([&](std::string_view /*key*/, std::string_view value) {
    // LMDB does not say where its map begins, but each page begins with its own number. Only one
    // is read, as each page that is touched would count as memory.
    if (map == nullptr) {
      const char* header = value.data() - reinterpret_cast<std::uintptr_t>(value.data()) % page;
      std::size_t number = 0;
      std::memcpy(&number, header, sizeof number);
      map = header - number * page;
    }
    values.push_back({static_cast<std::uint64_t>(value.data() - map), value.size()});
  });
  return values;
}

}  // namespace leapslide::store
