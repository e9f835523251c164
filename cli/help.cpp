#include "cli/help.h"

#include "cli/language.h"
#include "cli/text.h"

namespace leapslide::cli {
namespace {

std::string section(const std::string& title, const Rows& rows) {
  return '\n' + title + '\n' + tabulate(rows, "ll");
}

std::string option_section(const Options& options) {
  Rows rows;
  for (const Option& option : options) {
    std::string form = option.letter == 0 ? "  " : std::string("  -") + option.letter + ", ";
    form.append("--").append(option.name).append(" ").append(option.value);
    rows.push_back({form, translate(option.help)});
  }
  return section(tr("Options:"), rows);
}

std::string example_section(const std::vector<std::string_view>& examples) {
  return '\n' + tr("Examples:") + "\n  " + join(examples, "\n  ") + '\n';
}

}  // namespace

std::string program_help(const Program& program, const Options& options) {
  Rows commands;
  std::vector<std::string_view> examples;
  for (const Command& command : program.commands) {
    commands.push_back({"  " + std::string(command.name), translate(command.summary)});
    if (!command.examples.empty()) examples.push_back(command.examples.front());
  }
  return tr("Usage: {} COMMAND [OPTIONS]", program.name) + '\n' + translate(program.summary) +
         '\n' + section(tr("Commands:"), commands) + option_section(options) +
         example_section(examples) + '\n' +
         tr("Each command has its own help: {} COMMAND --help", program.name) + '\n';
}

std::string command_help(const Program& program, const Command& command, const Options& options) {
  const std::string form = join(std::array{program.name, command.name, command.operands}, " ");
  return tr("Usage: {} [OPTIONS]", trim(form)) + '\n' + translate(command.summary) + '\n' +
         option_section(options) + example_section(command.examples);
}

}  // namespace leapslide::cli
