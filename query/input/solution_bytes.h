// The bytes of a written solution, read as they are needed so that it may be of any length.
#pragma once

#include <streambuf>

#include "cli/input.h"

namespace leapslide::query {

// Leaves out a byte order mark, leading space and Markdown's fences. Throws InputError, or
// LimitError if the command meets a limit while this waits for input.
class SolutionBytes : public std::streambuf {
 public:
  // `operand` is the text itself, a file, or - for stdin.
  explicit SolutionBytes(const std::string& operand);

  // Some of the next bytes, in whole characters; none only at the end.
  std::string_view ahead();
  void skip(std::size_t bytes) { gbump(static_cast<int>(bytes)); }

  // For a reader that holds on to what it has read: until the next call, reading more than about
  // this many bytes is an error.
  void allow(std::size_t bytes) { allowed_ = bytes; }

 private:
  int_type underflow() override;
  bool read_more();
  void unwrap();
  std::size_t whole_bytes() const;
  void close_fence(std::size_t at);

  std::optional<cli::InputFile> file_;  // nothing once all of it has been read
  std::string piece_, unread_;
  bool fenced_ = false;
  std::size_t allowed_ = std::string::npos;
};

}  // namespace leapslide::query
