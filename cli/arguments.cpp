#include "cli/arguments.h"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

#include "cli/text.h"

namespace leapslide::cli {
namespace {

namespace po = boost::program_options;

bool looks_like_option(std::string_view word) {
  if (word.size() == 2) return word[1] == '-' || std::isalpha(static_cast<unsigned char>(word[1]));
  const std::string_view name = word.substr(0, word.find('='));
  return name.starts_with("--") && std::ranges::all_of(name, [](char letter) {
           return letter == '-' || (letter >= 'a' && letter <= 'z');
         });
}

// Unlike the goal --aa--, where a dash is an empty cell.
bool is_surely_option(std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  return word.starts_with('-') && looks_like_option(word) && name.find("--", 1) == name.npos &&
         (name == "--" || !name.ends_with('-'));
}

std::vector<po::option> take_dashed_operand(std::vector<std::string>& words) {
  if (!words.front().starts_with('-') || looks_like_option(words.front())) return {};
  po::option operand;
  operand.value = operand.original_tokens = {words.front()};
  words.erase(words.begin());
  return {operand};
}

std::vector<po::option> split_words(const std::vector<std::string>& words, const Options& options) {
  po::options_description known;
  for (const Option& option : options) {
    std::string names(option.name);
    if (option.letter != 0) names += {',', option.letter};
    known.add_options()(names.c_str(), new po::untyped_value(option.value.empty()));
  }
  try {
    return po::command_line_parser(words)
        .options(known)
        .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
        .extra_style_parser(take_dashed_operand)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    throw InputError(say("this command has no option {}; see --help", error.get_option_name()));
  } catch (const po::invalid_syntax& error) {
    throw InputError(error.kind() == po::invalid_syntax::extra_parameter
                         ? say("{} takes no value", error.get_option_name())
                         : say("{} needs a value; see --help", error.get_option_name()));
  }
}

}  // namespace

Options operator+(Options first, const Options& second) {
  for (const Option& option : second) {
    if (std::ranges::count(first, option.name, &Option::name) == 0) first.push_back(option);
  }
  return first;
}

Arguments::Arguments(const std::vector<std::string>& words, const Options& options) {
  for (po::option& given : split_words(words, options)) {
    std::string value = given.value.empty() ? "" : std::move(given.value.front());
    if (given.string_key.empty()) {
      operands_.push_back(std::move(value));
    } else if (given.original_tokens.size() > 1 && is_surely_option(value)) {
      throw InputError(say("{} needs a value; see --help", "--" + given.string_key));
    } else {
      values_[given.string_key] = std::move(value);
    }
  }
}

Arguments Arguments::without(const std::string& option) const {
  Arguments others = *this;
  others.values_.erase(option);
  return others;
}

std::string_view Arguments::text(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::string_view() : found->second;
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(option)) return std::nullopt;
  return read_number("--" + std::string(option), text(option), least, most);
}

std::optional<std::size_t> Arguments::choice(std::string_view option,
                                             std::span<const std::string_view> choices) const {
  if (!has(option)) return std::nullopt;
  return read_choice("--" + std::string(option), text(option), choices);
}

std::vector<std::string> Arguments::list(std::string_view option) const {
  std::vector<std::string> parts;
  for (const std::string_view part : split(text(option), ',')) {
    if (!trim(part).empty()) parts.emplace_back(trim(part));
  }
  return parts;
}

std::uint64_t read_number(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (problem != std::errc() || end != text.data() + text.size() || number < least ||
      number > most) {
    throw InputError(
        say("{} takes a whole number from {} to {}, not '{}'", what, least, most, excerpt(text)));
  }
  return number;
}

std::size_t read_choice(std::string_view what, std::string_view text,
                        std::span<const std::string_view> choices) {
  const auto found = std::ranges::find_if(
      choices, [&](std::string_view choice) { return same_but_for_case(choice, text); });
  if (found == choices.end()) {
    throw InputError(say("{} takes one of {}, not '{}'", what, join(choices, ", "), excerpt(text)));
  }
  return found - choices.begin();
}

}  // namespace leapslide::cli
