#include "cli/status.h"

#include "base/message.h"

namespace leapslide::cli {

Exit exit_for(Status status) {
  if (status == Status::kLimit) return Exit::kLimit;
  return status == Status::kUnsolvable ? Exit::kNo : Exit::kDone;
}

Failure current_failure() {
  try {
    throw;
  } catch (const InputError& error) {
    return {Exit::kBadInput, error.message};
  } catch (const LimitError& error) {
    return {Exit::kLimit, error.message};
  } catch (const Error& error) {
    return {Exit::kDamage, error.message};
  } catch (const std::bad_alloc&) {
    return {Exit::kLimit, say("the system ran out of memory; lower --memory")};
  } catch (const std::exception& error) {
    return {Exit::kDamage, say("unexpected failure: {}", error.what())};
  }
}

}  // namespace leapslide::cli
