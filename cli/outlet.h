// Writes that keep to the command's limits, even if nobody reads them.
#pragma once

#include <leapslide.h>
#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

namespace leapslide::cli {

// Throws a LimitError that says that this one cut the output short, unless it says so already.
[[noreturn]] void fail_cut_short(const LimitError& limit);

// Repeats `call`, a system call that may wait for ever, while it fails with EINTR, and returns its
// result. Throws LimitError if it is still waiting a moment after the timeout or Ctrl-C.
ssize_t call_within_limits(const std::function<ssize_t()>& call);

// The same for writing all of `text`. False, with errno set, if that fails.
bool write_within_limits(int descriptor, std::string_view text);

// A buffer in front of a file descriptor, for one thread at a time. Output goes on for a moment
// after a limit, so that a report of it is whole, and then a LimitError cuts it short. What is
// written after that begins a new line, and is dropped only if it would wait.
class Outlet {
 public:
  // `fail` must throw, for the errno of a failed write.
  Outlet(int descriptor, std::function<void(int error)> fail);

  void write(std::string_view text);
  void flush();

 private:
  void send(std::string_view text);
  void watch_for_cut(const std::function<void()>& step);

  int descriptor_;
  std::function<void(int)> fail_;
  std::size_t capacity_;
  std::string buffer_;
  bool cut_ = false, in_mid_line_ = false;
};

}  // namespace leapslide::cli
