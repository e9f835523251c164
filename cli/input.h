// Reads what the user names on the command line: text itself, a file, or - for stdin.
#pragma once

#include "cli/arguments.h"
#include "cli/fields.h"

namespace leapslide::cli {

inline constexpr std::size_t kMaxPuzzleBytes = 1 << 20;

// Whether `operand` is - or the name of a file, rather than the text itself.
bool names_file(const std::string& operand);

// A file, or stdin for "-". Throws InputError if it cannot be opened.
class InputFile {
 public:
  explicit InputFile(std::string name);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  // Waits for some bytes and appends them. False at the end. Throws LimitError at a limit.
  bool read_some(std::string& out, std::size_t at_most);

 private:
  std::string name_;
  int descriptor_;
};

// The content of the file that `operand` names, or of stdin for "-", or else `operand` itself.
std::string text_or_file(const std::string& operand);

// What the options say of every puzzle: its goal, rules, kind and notation.
Request read_defaults(const Arguments& arguments);

// Parses `operand`, which may also be a request in JSON, and tells the user the parser's notes.
// A request's `any` and `weight` go into `options`, if there are any.
std::unique_ptr<Puzzle> read_puzzle(const Arguments& arguments, const std::string& operand,
                                    const Rules& rules, SolveOptions* options = nullptr);
// The same for all the operands together, so that `T T - F F` needs no quotes.
std::unique_ptr<Puzzle> read_puzzle(const Arguments& arguments, SolveOptions* options = nullptr);

}  // namespace leapslide::cli
