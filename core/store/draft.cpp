#include "store/draft.h"

#include <unistd.h>

namespace leapslide::store {

Draft::Draft(const std::filesystem::path& database, const std::function<void()>& wait)
    : turn_(database, wait), lmdb_(path(), turn_.draft(), Environment::Access::kWrite) {
  if (lmdb_.opened_the_same_file()) return;
  unlink(path().c_str());  // LMDB found the draft gone, and made a file in its place
  turn_.fail_taken_over();
}

void Draft::publish(const Budget& budget) {
  write_seal(turn_.draft(), lmdb_.page_size(), lmdb_.finish(), budget);
  turn_.publish();
}

}  // namespace leapslide::store
