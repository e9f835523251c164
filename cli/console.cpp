#include "cli/console.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>

#include "cli/language.h"
#include "cli/text.h"

namespace leapslide::cli {
namespace {

constexpr const char* kWipeLine = "\r\033[K";

std::atomic<bool> bar_shown = false;
std::atomic<bool> interruption = false;
std::atomic<std::time_t> first_interruption = 0;

void wipe_bar() {
  if (bar_shown && bar_shown.exchange(false)) std::fputs(kWipeLine, stderr);
}

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) throw ClosedPipe();
  throw DatabaseError(say("cannot write the output: {}", std::strerror(errno)));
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
  if (!text.empty() && std::fwrite(text.data(), text.size(), 1, stdout) != 1) fail_to_print();
}

void flush() {
  wipe_bar();
  if (std::fflush(stdout) != 0) fail_to_print();
}

void write_file(const std::string& file, std::string_view content) {
  if (file == "-") return print(content);
  std::FILE* stream = std::fopen(file.c_str(), "w");
  const bool written =
      stream != nullptr && std::fwrite(content.data(), 1, content.size(), stream) == content.size();
  if (stream == nullptr || std::fclose(stream) != 0 || !written) {
    throw DatabaseError(say("cannot write {}: {}", file, std::strerror(errno)));
  }
}

void tell(const Message& message) {
  wipe_bar();
  std::fprintf(stderr, "%s: %s\n", program_invocation_short_name,
               printable(translate(message)).c_str());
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
  // Wrapping is turned off meanwhile, since a line that wrapped could not be wiped.
  std::fprintf(stderr, "%s\033[?7l%s\033[?7h", kWipeLine, printable(line).c_str());
  bar_shown = true;
}

bool use_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == 0) && is_terminal(STDOUT_FILENO);
}

void catch_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGINT, on_interrupt);
}

const std::atomic<bool>& interrupted() { return interruption; }

}  // namespace leapslide::cli
