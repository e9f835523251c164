#include "cli/console.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <ctime>
#include <mutex>

#include "cli/language.h"
#include "cli/outlet.h"
#include "cli/output_file.h"
#include "cli/text.h"

namespace leapslide::cli {
namespace {

constexpr const char* kWipeLine = "\r\033[K";

std::mutex printing;
std::atomic<bool> bar_shown = false;
std::atomic<bool> interruption = false;
std::atomic<std::time_t> first_interruption = 0;

// If stderr fails or stays full, there is nowhere left to say so.
void print_aside(std::string_view text) try {
  write_within_limits(STDERR_FILENO, text);
} catch (const LimitError&) {
  return;
}

void wipe_bar() {
  if (bar_shown && bar_shown.exchange(false)) print_aside(kWipeLine);
}

Outlet& standard_output() {
  static Outlet outlet(STDOUT_FILENO, [](int error) {
    if (error == EPIPE) throw ClosedPipe();
    throw DatabaseError(say("cannot write the output: {}", std::strerror(error)));
  });
  return outlet;
}

bool is_terminal(int descriptor) {
  const char* type = std::getenv("TERM");
  return isatty(descriptor) != 0 && (type == nullptr || std::string_view(type) != "dumb");
}

// A later Ctrl-C kills. One that follows at once does not: timeout(1) sends each signal twice.
void on_interrupt(int signal) {
  const std::time_t now = std::time(nullptr);
  if (!interruption.exchange(true)) {
    first_interruption = now;
  } else if (first_interruption != 0 && now > first_interruption + 1) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace

void print(std::string_view text) {
  wipe_bar();
  const std::lock_guard lock(printing);
  standard_output().write(text);
}

void flush() {
  wipe_bar();
  const std::lock_guard lock(printing);
  standard_output().flush();
}

void write_file(const std::string& file, std::string_view content) {
  write_file(file, [&](const TextSink& write) { write(content); });
}

void tell(const Message& message) {
  wipe_bar();
  print_aside(
      fmt::format("{}: {}\n", program_invocation_short_name, printable(translate(message))));
}

void show_progress(const Progress& progress) {
  static const bool visible = is_terminal(STDERR_FILENO);
  if (!visible) return;
  std::string line;
  if (progress.total != 0) {
    constexpr std::size_t kWidth = 20;
    const auto filled =
        std::min<std::size_t>(kWidth, 1.0 * kWidth * progress.done / progress.total);
    line = '[' + std::string(filled, '#') + std::string(kWidth - filled, '.') + "] ";
  }
  line += progress.table.empty()
              ? tr("searching: at least {} moves, {} nodes", progress.depth, progress.done)
              : tr("depth {}, {} states: {}", progress.depth, progress.done, progress.table);
  if (progress.upper_bound != kInfinite)
    line = tr("{} moves found (Ctrl-C takes them); {}", progress.upper_bound, line);
  // Wrapping is turned off meanwhile, since a line that wrapped could not be wiped.
  print_aside(fmt::format("{}\033[?7l{}\033[?7h", kWipeLine, printable(line)));
  bar_shown = true;
}

bool use_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == 0) && is_terminal(STDOUT_FILENO);
}

void catch_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGINT, on_interrupt);
}

const std::atomic<bool>& interrupted() { return interruption; }

}  // namespace leapslide::cli
