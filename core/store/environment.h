// The one place that calls LMDB.
#pragma once

#include "store/seal.h"

struct MDB_env;
struct MDB_txn;

namespace leapslide::store {

// LMDB's locks are off, so no lock file appears: a published file never changes, and a draft has
// one writer and no reader. For one thread.
class Environment {
 public:
  enum class Access : std::uint8_t { kRead, kWrite };
  using Visitor = std::function<void(std::string_view key, std::string_view value)>;

  // `file` is open on `path`, and must outlive this. Refuses an LMDB of another file format.
  Environment(const std::filesystem::path& path, const File& file, Access access);

  // False if another file took the place of `file` before LMDB opened the path.
  bool opened_the_same_file() const;
  std::uint64_t page_size() const;
  // In the order of the keys. The views point into LMDB's map of the file.
  void for_each(const Visitor& visit) const;

  // A key that is there keeps its value.
  void put(std::string_view key, std::string_view value);
  // Writes out what was put and tells where every value lies.
  std::vector<Extent> finish();

 private:
  struct Close {
    void operator()(MDB_env* env) const;
    void operator()(MDB_txn* transaction) const;
  };
  using Transaction = std::unique_ptr<MDB_txn, Close>;

  void check(int code) const;
  Transaction begin(unsigned flags) const;
  void commit();

  const File& file_;
  Access access_;
  std::unique_ptr<MDB_env, Close> env_;
  Transaction batch_;
  std::uint64_t batch_bytes_ = 0, synced_bytes_ = 0;
  mutable unsigned database_ = 0;
};

}  // namespace leapslide::store
