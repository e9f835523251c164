#include "cli/ordered_output.h"

#include <fcntl.h>
#include <unistd.h>

#include "cli/console.h"

namespace leapslide::cli {

OrderedOutput::OrderedOutput(std::uint64_t memory) {
  if (memory != 0) most_waiting_ = std::min(most_waiting_, memory / 16);
  // If stdout is a pipe, a wider one spares most of the switches to and from its reader.
  fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
}

void OrderedOutput::deliver(std::uint64_t ticket, std::string& text) {
  std::unique_lock lock(mutex_);
  advanced_.wait(lock, [&] {
    return ticket == next_ || waiting_bytes_ + text.size() <= most_waiting_ || abandoned_;
  });
  if (ticket != next_) {
    waiting_bytes_ += text.size();
    waiting_[ticket] = text;
  }
  // Only the holder of the next ticket prints, so the others need not wait for the write.
  for (bool due = ticket == next_; due;) {
    lock.unlock();
    print(text);
    flush();
    lock.lock();
    const auto following = waiting_.extract(++next_);
    due = !following.empty();
    if (due) {
      text = following.mapped();
      waiting_bytes_ -= text.size();
    }
    advanced_.notify_all();
  }
  text.clear();
}

void OrderedOutput::deliver_part(std::uint64_t ticket, std::string& text) {
  std::unique_lock lock(mutex_);
  advanced_.wait(lock, [&] { return ticket == next_ || abandoned_; });
  const bool due = ticket == next_;
  lock.unlock();
  if (due) print(text);
  text = {};
  text.shrink_to_fit();
}

void OrderedOutput::abandon() {
  const std::scoped_lock lock(mutex_);
  abandoned_ = true;
  advanced_.notify_all();
}

}  // namespace leapslide::cli
