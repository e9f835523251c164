// A command line, taken apart.
#pragma once

#include <leapslide.h>

#include <map>
#include <span>

#include "base/message.h"

namespace leapslide::cli {

struct Option {
  std::string_view name;   // without its dashes
  std::string_view value;  // what help calls its value, such as FILE; empty for a switch
  Message help;
  char letter = 0;  // its short form, if it has one
};
using Options = std::vector<Option>;

// Of two options with one name, the first stays.
Options operator+(Options first, const Options& second);

// Every member throws InputError, naming the option, for a value that cannot be used.
class Arguments {
 public:
  // A word that begins with a dash but does not look like an option is an operand, as the frog
  // row "-1 -1 0 1 1" is. Of an option that is repeated, the last counts.
  Arguments(const std::vector<std::string>& words, const Options& options);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view option) const { return values_.contains(option); }

  Arguments without(const std::string& option) const;

  // The text is empty, and the others are nothing, if the option was not given.
  std::string_view text(std::string_view option) const;
  std::optional<std::uint64_t> number(std::string_view option, std::uint64_t least,
                                      std::uint64_t most) const;
  // The index of the value among `choices`.
  std::optional<std::size_t> choice(std::string_view option,
                                    std::span<const std::string_view> choices) const;
  // The parts of a value such as a,b,c.
  std::vector<std::string> list(std::string_view option) const;

 private:
  std::vector<std::string> operands_;
  std::map<std::string, std::string, std::less<>> values_;
};

// The same checks for a value that came from elsewhere. `what` names it in the message.
std::uint64_t read_number(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most);
std::size_t read_choice(std::string_view what, std::string_view text,
                        std::span<const std::string_view> choices);

}  // namespace leapslide::cli
