// Exit statuses, and the one place where errors become them.
#pragma once

#include <leapslide.h>

namespace leapslide::cli {

enum class Exit : std::uint8_t {
  kDone = 0,
  kNo = 1,  // proved unsolvable, or a check failed
  kBadInput = 2,
  kDamage = 3,  // a damaged database, or a failed read or write
  kLimit = 4,
};

Exit exit_for(Status status);

struct Failure {
  Exit exit;
  Message message;
};

// Describes the exception being handled. Call it inside a catch block.
Failure current_failure();

}  // namespace leapslide::cli
