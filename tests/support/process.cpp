#include "tests/support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

namespace leapslide::testing {
namespace {

using Clock = std::chrono::steady_clock;

std::string content_of(const std::filesystem::path& file) {
  std::ostringstream content;
  content << std::ifstream(file, std::ios::binary).rdbuf();
  return content.str();
}

std::vector<char*> pointers_to(const Words& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  return ends;
}

std::string path_of(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

pid_t spawn(const Scratch& scratch, const Words& command, const std::array<int, 3>& streams,
            Clock::time_point& began) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, streams[standard], standard);
  }
  posix_spawn_file_actions_addchdir_np(&actions, scratch.path("").c_str());
  Words variables;
  for (const auto& [name, value] : scratch.environment) variables.push_back(name + "=" += value);
  const auto built = std::filesystem::path(LEAPSLIDE_BIN_DIR) / command.front();
  const std::string program = exists(built) ? built.string() : command.front();

  pid_t pid = 0;
  began = Clock::now();
  const int error = posix_spawnp(&pid, program.c_str(), &actions, nullptr,
                                 pointers_to(command).data(), pointers_to(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), program);
  return pid;
}

Outcome await(pid_t pid, Clock::time_point began) {
  int status = 0;
  rusage usage{};
  wait4(pid, &status, 0, &usage);
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .seconds = std::chrono::duration<double>(Clock::now() - began).count(),
          .peak_memory = static_cast<std::uint64_t>(usage.ru_maxrss) * 1024};
}

// As wide as the programs may make it, or they would find room again.
void fill_pipe(int descriptor) {
  fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
  const std::string filling(fcntl(descriptor, F_GETPIPE_SZ), '\n');
  if (write(descriptor, filling.data(), filling.size()) != std::ssize(filling)) {
    throw std::system_error(errno, std::generic_category());
  }
}

std::string proc_file(pid_t pid, const char* name) {
  return content_of(std::filesystem::path("/proc") / std::to_string(pid) / name);
}

// A number in /proc/PID/status; 0 if it is not there.
std::uint64_t status_number(pid_t pid, const std::string& name, int base) {
  const std::string status = proc_file(pid, "status");
  const std::size_t found = status.find(name + ':');
  return found == std::string::npos
             ? 0
             : std::stoull(status.substr(found + name.size() + 1), nullptr, base);
}

double seconds_awaiting_a_core(pid_t pid) {
  double running = 0, waiting = 0;
  std::istringstream(proc_file(pid, "schedstat")) >> running >> waiting;
  return waiting / 1e9;
}

bool has_ended(pid_t pid) {
  siginfo_t info{};
  return waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "leapslide-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  directory_ = name;
  for (const char* inherited : {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
    if (const char* value = std::getenv(inherited)) environment[inherited] = value;
  }
  environment["PATH"].insert(0, LEAPSLIDE_BIN_DIR ":");
  environment["HOME"] = directory_;
  environment["XDG_DATA_HOME"] = path("data");
}

Scratch::~Scratch() {
  std::error_code ignored;
  remove_all(directory_, ignored);
}

std::filesystem::path Scratch::write(const std::string& name, const std::string& content) const {
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string Scratch::read(const std::string& name) const { return content_of(path(name)); }

Outcome Scratch::run(const Words& command, const std::string& input) const {
  std::array<int, 3> streams{};
  for (int& stream : streams) stream = memfd_create("stream", MFD_CLOEXEC);
  std::ofstream(path_of(streams[STDIN_FILENO]), std::ios::binary) << input;
  Clock::time_point began;
  const pid_t pid = spawn(*this, command, streams, began);
  Outcome outcome = await(pid, began);
  outcome.out = content_of(path_of(streams[STDOUT_FILENO]));
  outcome.err = content_of(path_of(streams[STDERR_FILENO]));
  for (const int stream : streams) close(stream);
  return outcome;
}

Process::Process(const Scratch& scratch, const Words& command, Output output)
    : err_(memfd_create("stderr", MFD_CLOEXEC)) {
  std::signal(SIGPIPE, SIG_IGN);  // a program may end without reading all of its input
  const auto [child_in, in] = make_pipe();
  const auto [out, child_out] = make_pipe();
  in_ = in;
  out_ = out;

  if (output == Output::kFullPipe) fill_pipe(child_out);
  const int file = output == Output::kFile ? open(scratch.path("stdout").c_str(),
                                                  O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)
                                           : -1;
  pid_ = spawn(scratch, command, {child_in, file >= 0 ? file : child_out, err_}, began_);
  ended_ = static_cast<int>(syscall(SYS_pidfd_open, pid_, 0));
  for (const int descriptor : {child_in, child_out, file}) close(descriptor);
}

Process::~Process() {
  if (pid_ != 0) {
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  for (const int descriptor : {in_, out_, err_, ended_}) close(descriptor);
}

void Process::write(const std::string& text) const {
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t sent = ::write(in_, rest.data(), rest.size());
    if (sent < 0) return;
    rest.remove_prefix(sent);
  }
}

bool Process::read_more() {
  std::array<char, 1 << 16> bytes;
  const ssize_t got = ::read(out_, bytes.data(), bytes.size());
  if (got > 0) unread_.append(bytes.data(), got);
  return got > 0;
}

std::string Process::read_line() {
  while (unread_.find('\n') == std::string::npos && read_more()) continue;
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

void Process::signal(int number) const {
  if (pid_ != 0) kill(pid_, number);
}

Outcome Process::finish(const std::string& input) {
  const std::jthread writer([&] {
    write(input);
    close(std::exchange(in_, -1));
  });
  while (read_more()) continue;
  Outcome outcome = await(std::exchange(pid_, 0), began_);
  outcome.out = std::move(unread_);
  outcome.err = content_of(path_of(err_));
  return outcome;
}

Outcome Process::watch(double seconds, bool interrupt, double grace) {
  using Seconds = std::chrono::duration<double>;
  std::uint64_t peak_memory = 0;
  // The peak that `wait4` gives would include ours, as the program began as a copy of us.
  // /proc gives no notice of a change, so it is sampled while we wait for the program's end.
  const auto wait_until = [&](const auto& done) {
    constexpr int kMillisPerSample = 2;
    for (pollfd end{ended_, POLLIN}; !has_ended(pid_) && !done(); poll(&end, 1, kMillisPerSample)) {
      peak_memory = std::max(peak_memory, 1024 * status_number(pid_, "VmHWM", 10));
    }
  };
  const auto wait_for = [&](double most) {
    const Clock::time_point began = Clock::now();
    const auto passed = [&] { return Seconds(Clock::now() - began).count(); };
    wait_until([&] { return passed() >= most; });
    return passed();
  };
  wait_until([&] { return (status_number(pid_, "SigCgt", 16) >> (SIGINT - 1) & 1) != 0; });
  wait_for(seconds);
  const double awaited_before = seconds_awaiting_a_core(pid_);
  if (interrupt) signal(SIGINT);
  const double late = wait_for(grace);
  const double awaited = seconds_awaiting_a_core(pid_) - awaited_before;
  signal(SIGKILL);

  Outcome outcome = await(std::exchange(pid_, 0), began_);
  outcome.err = content_of(path_of(err_));
  outcome.peak_memory = peak_memory;
  outcome.overrun = late - awaited;
  return outcome;
}

DirectoryEvents::DirectoryEvents(const std::filesystem::path& directory, std::uint32_t kinds)
    : events_(inotify_init1(IN_CLOEXEC)) {
  if (inotify_add_watch(events_, directory.c_str(), kinds) < 0) {
    const int error = errno;
    close(events_);
    throw std::system_error(error, std::generic_category(), directory);
  }
}

DirectoryEvents::~DirectoryEvents() { close(events_); }

bool DirectoryEvents::await_next(const Process& process) {
  if (unread_ == 0) {
    std::array<pollfd, 2> awaited{{{events_, POLLIN}, {process.ended_, POLLIN}}};
    while (poll(awaited.data(), awaited.size(), -1) < 0 && errno == EINTR) continue;
    if (awaited[0].revents == 0) return false;
    alignas(inotify_event) std::array<char, 4096> bytes;
    const ssize_t size = read(events_, bytes.data(), bytes.size());
    if (size <= 0) throw std::system_error(errno, std::generic_category());
    for (ssize_t at = 0; at < size; ++unread_) {
      at += sizeof(inotify_event) + reinterpret_cast<const inotify_event*>(&bytes[at])->len;
    }
  }
  --unread_;
  return true;
}

}  // namespace leapslide::testing
