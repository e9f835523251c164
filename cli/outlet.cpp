#include "cli/outlet.h"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <ctime>
#include <utility>

#include "cli/clock.h"
#include "cli/language.h"

namespace leapslide::cli {
namespace {

constexpr std::size_t kOutletBytes = 32 << 10;
constexpr std::chrono::milliseconds kGrace{50};

// Interrupts this thread's system calls at short intervals. Stdout cannot be made non-blocking
// instead, as other processes share that setting, and Ctrl-C may reach any thread.
class Waker {
 public:
  Waker() {
    [[maybe_unused]] static const bool handled = handle_signal();
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = kSignal;
    event._sigev_un._tid = gettid();
    const itimerspec schedule{kInterval, kInterval};
    made_ = timer_create(CLOCK_MONOTONIC, &event, &timer_) == 0;
    if (made_) timer_settime(timer_, 0, &schedule, nullptr);
  }
  Waker(const Waker&) = delete;
  Waker& operator=(const Waker&) = delete;
  ~Waker() {
    if (made_) timer_delete(timer_);
  }

 private:
  static constexpr int kSignal = SIGURG;  // nothing else uses it, and by default it is ignored
  static constexpr timespec kInterval{0, 15'000'000};

  static bool handle_signal() {
    struct sigaction action {};  // without SA_RESTART
    action.sa_handler = [](int /*signal*/) {};
    return sigaction(kSignal, &action, nullptr) == 0;
  }

  timer_t timer_{};
  bool made_ = false;
};

// Output gets a short grace period from when it first meets a limit. Throws once that is over.
void check_output() try { check_limits(); } catch (const LimitError& error) {
  static const auto end_of_grace = std::chrono::steady_clock::now() + kGrace;
  if (std::chrono::steady_clock::now() >= end_of_grace) fail_cut_short(error);
}

}  // namespace

void fail_cut_short(const LimitError& limit) {
  const Message cut = say("the output was cut short: {}", translate(limit.message));
  throw LimitError(limit.message.pattern == cut.pattern ? limit.message : cut);
}

ssize_t call_within_limits(const std::function<ssize_t()>& call) {
  for (const Waker waker;; check_output()) {
    if (const ssize_t result = call(); result >= 0 || errno != EINTR) return result;
  }
}

bool write_within_limits(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written =
        call_within_limits([&] { return ::write(descriptor, text.data(), text.size()); });
    if (written < 0) return false;
    text.remove_prefix(written);
    if (!text.empty()) check_output();
  }
  return true;
}

// A terminal shows each text at once.
Outlet::Outlet(int descriptor, std::function<void(int)> fail)
    : descriptor_(descriptor),
      fail_(std::move(fail)),
      capacity_(isatty(descriptor) != 0 ? 0 : kOutletBytes) {}

// A flush alone is never refused, so a text that fits in the buffer always gets its try.
void Outlet::write(std::string_view text) {
  if (buffer_.size() + text.size() > capacity_) {
    flush();
    if (!cut_) watch_for_cut(check_output);
  }
  if (text.size() > capacity_) return send(text);
  buffer_ += text;
}

void Outlet::flush() {
  // Taken first, so that no part of it is sent twice after a failure.
  if (!buffer_.empty()) send(std::exchange(buffer_, {}));
}

void Outlet::send(std::string_view text) {
  watch_for_cut([&] {
    in_mid_line_ = true;
    if (!write_within_limits(descriptor_, text)) fail_(errno);
    in_mid_line_ = !text.ends_with('\n');
  });
}

void Outlet::watch_for_cut(const std::function<void()>& step) try {
  step();
} catch (const LimitError&) {
  cut_ = true;
  if (in_mid_line_) buffer_ = "\n";
  throw;
}

}  // namespace leapslide::cli
