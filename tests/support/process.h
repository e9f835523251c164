// Runs the built programs as a user would, but never on the user's own database.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace leapslide::testing {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool kSanitized = true;
#elif defined(__has_feature)
inline constexpr bool kSanitized =
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
inline constexpr bool kSanitized = false;
#endif

using Words = std::vector<std::string>;

struct Outcome {
  int status = 0;  // the exit status, or 128 plus the signal that killed it
  std::string out, err;
  double seconds = 0;  // from its start to its exit
  // Resident bytes. Unless it comes from `Process::watch`, at least the most that we have held.
  std::uint64_t peak_memory = 0;
  double overrun = 0;  // see `Process::watch`
};

// A directory that lasts as long as this object. Programs run in it, with HOME and XDG_DATA_HOME
// inside it and with no other variable but PATH, the sanitizers' and those in `environment`.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path path(const std::string& name) const { return directory_ / name; }
  std::filesystem::path write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;

  // The first word is one of the project's programs, such as query, or else is looked up in PATH.
  // The project's programs are first in PATH, so {"sh", "-c", "query … | head"} works too.
  // Its streams are files in memory, so it never waits for us; a Process has pipes instead.
  Outcome run(const Words& command, const std::string& input = "") const;

  std::map<std::string, std::string> environment;

 private:
  std::filesystem::path directory_;
};

// A program to talk to while it runs. It is killed if it outlives this object.
class Process {
 public:
  // Where its stdout goes: to us, to a pipe that is full already, or to the scratch file "stdout".
  enum class Output : std::uint8_t { kPipe, kFullPipe, kFile };

  Process(const Scratch& scratch, const Words& command, Output output = Output::kPipe);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void write(const std::string& text) const;
  // Waits for a line of stdout and drops its line end. Empty at the end of the output.
  std::string read_line();
  pid_t pid() const { return pid_; }
  void signal(int number) const;
  // Sends `input`, closes stdin and waits for the end. `out` is what `read_line` has not taken.
  Outcome finish(const std::string& input = "");
  // Waits for the end, leaving stdin open and stdout unread. It is due `seconds` after the program
  // begins to catch Ctrl-C, and with `interrupt` it is sent one then. `overrun` is how much later
  // it ended, less the time that it was kept waiting for a core. After `grace` more seconds it is
  // killed.
  Outcome watch(double seconds, bool interrupt, double grace);

 private:
  friend class DirectoryEvents;

  bool read_more();

  std::chrono::steady_clock::time_point began_;
  pid_t pid_ = 0;
  int in_ = -1, out_ = -1, err_ = -1;
  int ended_ = -1;  // a descriptor that becomes readable when the program ends
  std::string unread_;
};

// What happens to the files of a directory, from the moment that this is made.
class DirectoryEvents {
 public:
  // `kinds` is a mask of inotify's, such as IN_MODIFY.
  DirectoryEvents(const std::filesystem::path& directory, std::uint32_t kinds);
  DirectoryEvents(const DirectoryEvents&) = delete;
  DirectoryEvents& operator=(const DirectoryEvents&) = delete;
  ~DirectoryEvents();

  // Waits for the next event. False if there is none and `process` has ended.
  bool await_next(const Process& process);

 private:
  int events_;
  unsigned unread_ = 0;
};

}  // namespace leapslide::testing
