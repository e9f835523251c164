#include "cli/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <random>
#include <utility>

#include "base/message.h"
#include "cli/console.h"
#include "cli/outlet.h"

namespace leapslide::cli {
namespace {

namespace fs = std::filesystem;

bool is_stdout(const std::string& file) {
  struct stat named {
  }, ours{};
  return file == "-" || (stat(file.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &ours) == 0 &&
                         named.st_dev == ours.st_dev && named.st_ino == ours.st_ino);
}

// The regular file that `file` leads to, which need not exist. Nothing if it must be written in
// place: a pipe, a device, or an open descriptor such as /dev/fd/3.
std::optional<fs::path> replaceable(fs::path file) {
  std::error_code ignored;
  const fs::file_type type = status(file, ignored).type();
  if (type != fs::file_type::regular && type != fs::file_type::not_found) return std::nullopt;
  for (; is_symlink(file, ignored); file = file.parent_path() / read_symlink(file)) {
    if (canonical(absolute(file).parent_path()).native().starts_with("/proc/")) return std::nullopt;
  }
  return file;
}

// Unless it is written in place, the text goes to a draft beside the file.
class OpenFile {
 public:
  explicit OpenFile(std::string name) : name_(std::move(name)), target_(replaceable(name_)) {
    if (target_) {
      open_draft(*target_);
    } else {
      // Opening a named pipe waits for its reader.
      descriptor_ = call_within_limits([&] { return open(name_.c_str(), O_WRONLY | O_TRUNC); });
    }
    if (descriptor_ < 0) fail(errno);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!draft_.empty()) unlink(draft_.c_str());
  }

  int descriptor() const { return descriptor_; }

  void finish() {
    if (close(std::exchange(descriptor_, -1)) != 0) fail(errno);
    if (target_ && rename(draft_.c_str(), target_->c_str()) != 0) fail(errno);
    draft_.clear();
  }

  [[noreturn]] void fail(int error) const {
    throw DatabaseError(say("cannot write {}: {}", name_, std::strerror(error)));
  }

 private:
  void open_draft(const fs::path& target) {
    struct stat old {};
    const bool replaces = stat(target.c_str(), &old) == 0;
    // Renaming would succeed, but whoever made the file read-only meant it to stay as it is.
    if (replaces && access(target.c_str(), W_OK) != 0) fail(errno);
    draft_ = target.parent_path() / (".leapslide-draft-" + std::to_string(std::random_device()()));
    descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
    // Some file systems have no modes.
    if (descriptor_ >= 0 && replaces) std::ignore = fchmod(descriptor_, old.st_mode & 0777);
  }

  std::string name_;
  std::optional<fs::path> target_;
  fs::path draft_;
  int descriptor_ = -1;
};

}  // namespace

void write_file(const std::string& file, const std::function<void(const TextSink&)>& produce) {
  if (is_stdout(file)) return produce(print);
  OpenFile opened(file);
  Outlet outlet(opened.descriptor(), [&](int error) { opened.fail(error); });
  produce([&](std::string_view text) { outlet.write(text); });
  outlet.flush();
  opened.finish();
}

}  // namespace leapslide::cli
