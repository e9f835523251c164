// The next version of a database, written beside it and then renamed over it. Readers keep the
// version that they opened, and a crash at any moment leaves one version or the other.
#pragma once

#include "store/environment.h"

namespace leapslide::store {

// The draft is also the lock: whoever holds its flock is the database's one writer.
class Draft {
 public:
  // Calls `wait` again and again while another writer has its turn.
  Draft(const std::filesystem::path& database, const std::function<void()>& wait);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  Environment& lmdb() { return lmdb_; }
  void publish();

 private:
  // Deletes the file, while it is still locked, unless it was published.
  struct Claim {
    Claim(const std::filesystem::path& target, const std::filesystem::path& shown,
          const std::function<void()>& wait);
    ~Claim();
    std::filesystem::path path;
    File file;
  };

  std::filesystem::path target_;
  Claim claim_;
  Environment lmdb_;
};

}  // namespace leapslide::store
