// The next version of a database, written beside it and then renamed over it. Readers keep the
// version that they opened, and a crash at any moment leaves one version or the other.
#pragma once

#include "store/environment.h"
#include "store/turn.h"

namespace leapslide::store {

class Draft {
 public:
  // Calls `wait` again and again while another writer has its turn.
  Draft(const std::filesystem::path& database, const std::function<void()>& wait);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const std::filesystem::path& path() const { return turn_.draft_path(); }
  Environment& lmdb() { return lmdb_; }
  void publish(const Budget& budget);

 private:
  Turn turn_;
  Environment lmdb_;
};

}  // namespace leapslide::store
