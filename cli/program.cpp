#include "cli/program.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

#include "cli/clock.h"
#include "cli/console.h"
#include "cli/help.h"
#include "cli/json.h"
#include "cli/language.h"
#include "cli/text.h"

namespace leapslide::cli {
namespace {

using Words = std::vector<std::string>;

Options universal_options() {
  return {{"lang", "en|zh", say("the language of messages (default: the locale's)")},
          {"help", "", say("show this help"), 'h'},
          {"version", "", say("show the version")}};
}

const Command* command_named(const Program& program, std::string_view name) {
  const auto found = std::ranges::find(program.commands, name, &Command::name);
  return found == program.commands.end() ? nullptr : &*found;
}

bool awaits_value(const Command& command, std::string_view word) {
  return std::ranges::any_of(command.options, [&](const Option& option) {
    return !option.value.empty() && word.starts_with("--") && word.substr(2) == option.name;
  });
}

// Removes the first word that names a command and is not the value of one of its options.
const Command* take_command(const Program& program, Words& words) {
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    const Command* command = command_named(program, *word);
    if (command != nullptr && (word == words.begin() || !awaits_value(*command, word[-1]))) {
      words.erase(word);
      return command;
    }
  }
  return nullptr;
}

// Done ahead of the parser, so that its complaints are in the right language too.
void choose_language(const Words& words) {
  constexpr std::string_view kJoined = "--lang=";
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    const bool apart = *word == "--lang" && word + 1 != words.end();
    if (!apart && !word->starts_with(kJoined)) continue;
    const std::string name = apart ? word[1] : word->substr(kJoined.size());
    set_language(static_cast<Language>(read_choice("--lang", name, kLanguageNames)));
  }
}

Exit dispatch(const Program& program, Words words) {
  choose_language(words);
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  const Command* named = take_command(program, words);
  const Command* command = named ? named : command_named(program, program.default_command);
  if (command == nullptr && !words.empty() && !words.front().starts_with('-')) {
    throw InputError(say("there is no command '{}'; see --help", excerpt(words.front())));
  }
  if (named != nullptr && named->hand_over != nullptr) return named->hand_over(std::move(words));
  const Options options = (command ? command->options : Options()) + universal_options();
  const Arguments arguments(words, options);

  if (arguments.has("version")) {
    print(std::string(program.name) + " (Leapslide) " LEAPSLIDE_VERSION "\n");
  } else if (arguments.has("help")) {
    print(named ? command_help(program, *named, options) : program_help(program, options));
  } else if (command == nullptr) {
    throw InputError(say("name a command; see --help"));
  } else if (command->operands.empty() && !arguments.operands().empty()) {
    throw InputError(say("{} takes only options, but was given '{}'", command->name,
                         excerpt(arguments.operands().front())));
  } else {
    if (!command->timeout_is_for_each) start_clock(arguments);
    return command->run(arguments);
  }
  return Exit::kDone;
}

Exit report(const Failure& failure, bool as_json) {
  try {
    if (as_json) print(failure_json(failure) + '\n');
    flush();
  } catch (const std::exception&) {
    // Stdout may be the very thing that failed. The message below is then all there is.
  }
  tell(failure.message);
  return failure.exit;
}

}  // namespace

// Not /dev/null, which /dev/stdout would then lead to, and which swallows output as if written.
void reserve_standard_streams() {
  int lowest_free = 0;
  do {
    lowest_free = open("/", O_PATH);
  } while (lowest_free >= 0 && lowest_free <= STDERR_FILENO);
  close(lowest_free);
}

int run(const Program& program, int argc, char** argv) {
  reserve_standard_streams();
  const Words words(argv + 1, argv + argc);
  catch_signals();
  Exit exit = Exit::kDone;
  try {
    exit = dispatch(program, words);
    flush();
  } catch (const ClosedPipe&) {
    // The reader has all that it wanted.
  } catch (const std::exception&) {
    exit = report(current_failure(), std::ranges::count(words, "--json") != 0);
  }
  return static_cast<int>(exit);
}

}  // namespace leapslide::cli
