#include "cli/input.h"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "cli/clock.h"
#include "cli/console.h"
#include "cli/language.h"
#include "cli/options.h"
#include "cli/request.h"
#include "cli/text.h"

namespace leapslide::cli {
namespace {

// A missing file with such a name is reported as that, rather than as a strange board.
bool looks_like_file(std::string_view operand) {
  return std::ranges::any_of(std::array{".txt", ".json", ".jsonl", ".csv", ".tsv"},
                             [&](const char* ending) { return operand.ends_with(ending); });
}

// A request is a JSON object, like a line of a batch. A JavaScript object is left to the parser.
bool is_request(std::string_view text) {
  const std::size_t first = text.find_first_not_of("\uFEFF \t\r\n");
  return first != text.npos && text[first] == '{' && nlohmann::json::accept(text);
}

}  // namespace

bool names_file(const std::string& operand) {
  std::error_code missing;
  const auto status = std::filesystem::status(operand, missing);
  return operand == "-" || (exists(status) && !is_directory(status)) || looks_like_file(operand);
}

InputFile::InputFile(std::string name)
    : name_(std::move(name)),
      descriptor_(name_ == "-" ? dup(STDIN_FILENO) : open(name_.c_str(), O_RDONLY | O_NONBLOCK)) {
  if (descriptor_ < 0) throw InputError(say("cannot read {}: {}", name_, std::strerror(errno)));
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::read_some(std::string& out, std::size_t at_most) {
  // Ctrl-C may be delivered to another thread, so the wait wakes now and then to look for it.
  constexpr int kWakeMilliseconds = 20;
  pollfd waiting{.fd = descriptor_, .events = POLLIN};
  do {
    check_limits();
  } while (poll(&waiting, 1, kWakeMilliseconds) <= 0);

  const std::size_t before = out.size();
  out.resize(before + at_most);
  const ssize_t got = read(descriptor_, out.data() + before, at_most);
  out.resize(before + std::max<ssize_t>(got, 0));
  if (got < 0) throw InputError(say("cannot read {}: {}", name_, std::strerror(errno)));
  return got > 0;
}

std::string text_or_file(const std::string& operand) {
  if (!names_file(operand)) return operand;
  InputFile file(operand);
  std::string text;
  while (file.read_some(text, 1 << 14)) {
    if (text.size() > kMaxPuzzleBytes) {
      throw InputError(say("{} is longer than the limit of {} bytes", operand, kMaxPuzzleBytes));
    }
  }
  return text;
}

Request read_defaults(const Arguments& arguments) {
  return {.goal = arguments.has("goal") ? text_or_file(std::string(arguments.text("goal"))) : "",
          .kind = std::string(arguments.text("kind")),
          .format = std::string(arguments.text("format")),
          .rules = read_rules(arguments),
          .any = arguments.has("any"),
          .weight = weight_option(arguments)};
}

std::unique_ptr<Puzzle> read_puzzle(const Arguments& arguments, const std::string& operand,
                                    const Rules& rules, SolveOptions* options) {
  const std::string text = text_or_file(operand);
  Request request = read_defaults(arguments);
  request.puzzle = text;
  request.rules = rules;
  if (is_request(text)) {
    const Request given = request;
    read_request(parse_json(text), request);
    // An option wins over a member.
    if (arguments.has("goal")) request.goal = given.goal;
    request.rules = read_rules(arguments, request.rules);
    if (options != nullptr && !arguments.has("any") && !arguments.has("weight")) {
      options->any = request.any;
      options->weight = request.weight;
    }
  }
  auto puzzle = request.parse();
  for (const Message& note : puzzle->notes) tell(note);
  return puzzle;
}

std::unique_ptr<Puzzle> read_puzzle(const Arguments& arguments, SolveOptions* options) {
  if (arguments.operands().empty()) {
    throw InputError(say("give a puzzle: its text, its name, a file, or - for stdin; see --help"));
  }
  const Rules rules = read_rules(arguments);
  const std::string words = join(arguments.operands(), " ");
  try {
    return read_puzzle(arguments, words, rules, options);
  } catch (const InputError& error) {
    if (arguments.operands().size() == 1) throw;
    // One of the words may be a mistyped command.
    throw InputError(
        say("'{}' was taken as one puzzle: {}", excerpt(words), translate(error.message)));
  }
}

}  // namespace leapslide::cli
